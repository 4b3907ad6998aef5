var t=["C","B","A","S"],e=[.016666666666666666,1,10,60,360,1440],n=["spawn","miss","blocked","defeat"],o=["pity","forced","unpaid"],a=200,r=100;export{t as a,e as b,n as c,o as d,a as e,r as f};
