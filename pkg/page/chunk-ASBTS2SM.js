var r=(t,e,i)=>`${t.href}index.html?view=${e}#${i}`;export{r as a};
