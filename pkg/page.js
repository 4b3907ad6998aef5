import "./page/main-CBI5VKLJ.js";
