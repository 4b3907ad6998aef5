import "./page/main-bibzy55v.js";
