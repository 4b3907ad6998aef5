import{a as d}from"./chunk-ASBTS2SM.js";import{a as v,b as k}from"./chunk-JJLA6CTC.js";import{a as l,e as c,f}from"./chunk-OWCEDRFX.js";import{a as w}from"./chunk-UAFVE5JX.js";import{a as u}from"./chunk-42PMTFTH.js";import{a as p,b as m,x as h}from"./chunk-SF4ZJ4G5.js";function y(t,s,a){let o=u[t.lang],i=async r=>{let e=r.currentTarget,n=await w(t.scenario("link")).catch(()=>"");e.href=d(t.site,t.viewName,n)};return m`<div class="page">
${t.viewName===a?"":m`<div>${h(t,{label:o.views[a],icon:"left",press:()=>t.show(a)})}</div>`}
${s}
<p class="colophon row spread"><span>${o.unofficialShort}</span>
<a href="${t.site.href}index.html?view=${t.viewName}" target="_blank" rel="noopener" @pointerenter=${i} @focus=${i}>${o.openFull}</a></p>
</div>`}async function R(t,s,a){let o=l(s),i="hunt",r=new v(t,{embedded:!0,lang:c(o.lang,a),theme:f(o.theme),frame:(e,n)=>y(e,n,i),navigate:(e,n)=>e.open(n).catch(e.fail)});try{let e=await k(o);return i=e.view,await r.open(e.view,e),r}catch(e){throw r.destroy(),e instanceof p||e.name==="BingoBookError"?{explained:r.explain(e,!0).join(" ")}:e}}export{R as a};
