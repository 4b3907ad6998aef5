function e(t,o=[]){import("./files-dialog-LEIJIVTG.js").then(({openFilesDialog:i})=>i(t,o)).catch(t.host.fail)}export{e as a};
