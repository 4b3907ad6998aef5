function e(t,o=[]){import("./files-dialog-DMITPPYU.js").then(({openFilesDialog:i})=>i(t,o)).catch(t.host.fail)}export{e as a};
