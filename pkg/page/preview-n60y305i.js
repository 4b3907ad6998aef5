import{P as e,Rt as a,S as n,Vt as r,g as i}from"./games-djyccypu.js";import{t}from"./texts-gq6ipzz9.js";var o=`.preview :is(ol,ul){margin:0;padding:0;list-style:none}.preview h3{padding:8px 0 4px;font-size:14px}.pasted-line{border-top:1px solid var(--line);grid-template-columns:36px minmax(0,1fr);gap:2px 0;padding:4px 0 6px;font-size:14px;display:grid}.pasted-line>:not(.tick){grid-column:2}.pasted-line .tick{align-items:center;height:40px;display:flex}.pasted-line .effect{font-variant-numeric:tabular-nums;overflow-wrap:anywhere;flex-wrap:wrap;align-items:center;gap:2px 8px;min-height:40px;display:flex}.pasted-line .effect>.field{flex:0 clamp(124px,36%,220px)}.pasted-line .place{flex:56px}.pasted-line .sighting{--size:22px;align-items:center;gap:6px;display:inline-flex}.pasted-line time{font-weight:600}.pasted-line .effect>:is(.button,.pay){margin-left:auto}[data-off]>.pasted-line .effect{color:var(--muted)}.preview .source{color:var(--muted);overflow-wrap:anywhere;font-size:12px}.pasted-line .doubt{font-size:13px;font-weight:600}.pasted-line .doubt .icon{color:var(--warn)}.passed{border-top:1px solid var(--line);font-size:13px}.passed li{padding:2px 0}.passed .source{display:block}.preview-buttons{background:var(--card);box-shadow:0 16px 0 var(--card);padding:8px 0;position:sticky;bottom:0}`;const s=e=>[``,...e.split(/\r\n?|\n/)],c=e=>e.length>160?`${e.slice(0,160)}…`:e;function l(o,{lines:s,count:l,passed:u,settings:d,accept:f}){let p=t[o.lang];return r`${d}
    ${l>s.length?r`<p class="hint">${p.onlyLast(s.length)}</p>`:a}
    <div class="preview">
      <ol>${s.map(i=>function(i,o){let s=t[i.lang],l=c(o.source);return r`<li ?data-off=${!o.isOn} ?data-doubtful=${!!o.doubt}>
    ${o.heading?r`<h3>${o.heading}</h3>`:a}
    <div class="pasted-line">
      <label class="tick">
        <input type="checkbox" data-field="use-${o.key}" aria-label=${s.include(l)} .checked=${e(o.isOn)} @change=${e=>i.attempt(()=>o.turn(e.target.checked))} />
      </label>
      <div class="effect">${o.effect}</div>
      <bdi class="source" translate="no">${l}</bdi>
      ${o.doubt?r`<p class="doubt">${n(`warning`)} ${s.doubts[o.doubt]}</p>`:a}
      ${o.notes}
    </div>
  </li>`}(o,i))}</ol>
      ${u.length>0?function(e,n){let i=t[e.lang],o=n.slice(-300);return r`<details class="passed" ?open=${n.length<=3}>
    <summary>${i.passed(n.length)}</summary>
    ${o.length<n.length?r`<p class="hint">${i.onlyLast(o.length)}</p>`:a}
    <ul>
      ${o.map(({source:e,why:a})=>r`<li><bdi class="source" translate="no">${c(e)}</bdi> ${a}</li>`)}
    </ul>
  </details>`}(o,u):a}
    </div>
    <div class="row preview-buttons">
      ${i(o,{...f,kind:`primary`})}
      ${i(o,{name:`cancel`,label:p.cancel,press:()=>o.dialog(void 0)})}
    </div>`}function u(e,a,n){n(),e.dialog({title:a,content:n,styles:[o]})}export{u as n,l as r,s as t};