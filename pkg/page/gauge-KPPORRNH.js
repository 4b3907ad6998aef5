import{pt as e,rn as t}from"./base-EPTTAHUM.js";function n(n,{name:r,label:i,value:a,most:o,next:s=a}){let c=e=>o>0?e/o:0,l=`--fill:${c(Math.min(a,s))};--now:${c(a)}`;return t`<span class="gauge" data-gauge=${r} ?data-low=${a*3<o}>
    <span>${i}</span>
    <span class="bar" .style=${l}></span>
    <span><b>${e(n,a)}</b><span class="muted">/${e(n,o)}</span></span>
  </span>`}export{n as t};