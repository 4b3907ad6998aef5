import{a as b,b as T}from"./chunk-QZVGLP5D.js";import{a as u}from"./chunk-ASBTS2SM.js";import{a as y,c as d,d as k}from"./chunk-UAFVE5JX.js";import"./chunk-LKSLMMQQ.js";import{a as p}from"./chunk-42PMTFTH.js";import"./chunk-623VH7ZB.js";import{a as v,b as f,c as $,d as h}from"./chunk-42MSYY2U.js";import{b as i,e as c,x as l,y as m}from"./chunk-SF4ZJ4G5.js";async function A(o,n){let a=b[o.lang],t=n.previous(),r=async e=>{try{await n.adopt(k(await e)),o.notify(a.opened)}catch(s){o.fail(s)}},x=()=>$(d(o.scenario("file")),`bingo-book-${o.viewName}.json`,"application/json"),P=await y(o.scenario("link")).then(e=>()=>{let s=u(o.site,o.viewName,e);return i`<label class="field"><span class="label">${a.link}</span>
<textarea class="code" rows="4" readonly data-field="link" .value=${s} @focus=${v}></textarea></label>
<div class="row">${l(o,{label:a.copyLink,icon:"copy",kind:"primary",press:()=>f(o,s)})}
${"share"in navigator?l(o,{label:a.send,icon:"share",press:()=>navigator.share({url:s}).catch(()=>{})}):c}</div>
<p class="hint">${a.linkHint} ${T(o.site)?a.local:""}</p>`},e=>()=>i`<p class="note">${o.explain(e)}</p>`);o.dialog({title:p[o.lang].share,content:()=>i`${P()}
<h3>${a.file}</h3>
<div class="row">${l(o,{label:a.save,icon:"save",press:x})}
${m(a.open,([e])=>e&&r(h(e)),{name:"scenario-file"})}</div>
<p class="hint">${a.fileHint}</p>
${t&&i`<p class="hint">${a.previousHint}</p><div>${l(o,{label:a.previous,icon:"undo",press:()=>r(t)})}</div>`}`})}export{A as openShareDialog};
