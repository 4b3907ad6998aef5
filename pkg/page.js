import "./page/main-fcmz7j6b.js";
