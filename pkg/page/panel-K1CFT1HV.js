import{$ as e,X as u,nn as n,rn as l,tt as c}from"./base-EPTTAHUM.js";import{H as s,k as o}from"./hunt-NQ30PPRO.js";import{a,i,r,t}from"./reset-HM930JCT.js";import{t as d}from"./readings-IT2B735N.js";var f=`[data-field=rules-tab] button{padding-inline:2px;font-size:clamp(13px,4cqw,14px)}`;const p=[`published`,`assumed`,`custom`],m=e=>l`<ul class="rule-list">
    ${e.map(e=>l`<li>${e}</li>`)}
  </ul>`;function h(h){let{host:g}=h,_=r[g.lang],v=Object.keys(h.facts.changes).length>0?`custom`:`published`,y={published:()=>l`<p>${c(g,`published`)} ${_.publishedIntro}</p>
        ${m(_.published)}`,assumed:()=>l`${d(h)}
        <div class="stack rule-group">
          <h3>${_.fixedTitle} ${c(g,`assumed`)}</h3>
          ${m(_.fixed)}
        </div>`,custom:()=>function(e){let{host:c,facts:o}=e,d=r[c.lang],f=a(c.lang,s(),o.rules).map(e=>i(e).replace(` → `,`\xA0→\xA0`)),p=l`<div class="note" data-part="differences">
    <strong>${d.differences}</strong>${m(f)}
  </div>`,h=u(c,{name:`open-staff`,label:d.openStaff,kind:`primary`,press(){c.dialog(void 0),c.show(`staff`)}});return l`${f.length>0?p:l`<p class="good">${d.unchanged}</p>`}
    <p>${c.embedded?d.onTheFullPage:d.customIntro}</p>
    <div class="row">
      ${c.embedded?n:h}${t(e,u=>e.setRules(u))}
    </div>`}(h)},b=e=>{v=e};g.dialog({title:o[g.lang].rules,styles:[f],content:()=>l`${e(g,{name:`rules-tab`,label:_.section,hideLabel:!0,value:v,choices:p.map(e=>[e,_.tabs[e]]),change:b})}${y[v]()}`})}export{h as openRulesPanel};