import "./page/main-4LCQRWTW.js";
