function e(t,o=[]){import("./files-dialog-AL5K2WFQ.js").then(({openFilesDialog:i})=>i(t,o)).catch(t.host.fail)}export{e as a};
