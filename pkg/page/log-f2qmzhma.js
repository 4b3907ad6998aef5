import{Rt as e,Vt as t}from"./games-djyccypu.js";const n=({kind:n,when:r,content:i})=>t`<li class=${n}>
    ${r===void 0?e:t`<span class="when">${r}</span>`}
    <div>${i}</div>
  </li>`,r=({title:r,lines:i})=>t`${r?t`<h4>${r}</h4>`:e}<ol>${i.map(n)}</ol>`,i=(e,n)=>t`<div class="scroll log" tabindex="0" role="group" aria-label=${e}>${n.map(r)}</div>`;export{i as t};