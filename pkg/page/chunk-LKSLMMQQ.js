var e=["hunt","split","mural","maps","odds","city","castle"],t=["view","lang","theme","seed","rank","map","members","scenario","rules","maps"];export{e as a,t as b};
