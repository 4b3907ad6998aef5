import "./page/main-E5LLJ0NI.js";
