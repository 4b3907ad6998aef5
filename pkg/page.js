import "./page/main-m5avmim7.js";
