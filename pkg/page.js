import "./page/main-facchxj6.js";
