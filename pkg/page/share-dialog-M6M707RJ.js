import{$t as e,C,M as l,Q as r,X as c,j as a,nn as o,rn as s}from"./base-EPTTAHUM.js";import{i,n,t}from"./transfer-J02ZFWOW.js";import{t as d}from"./link-NAJ1MSX3.js";import{t as f}from"./files-GI34K9V6.js";import{n as p,t as m}from"./texts-PBB1L978.js";async function h(h,g){let _=m[h.lang],v=g.previous(),{shown:y}=g,b=()=>v&&g.openEntry(v).catch(h.fail),x=([e])=>e&&f(g,e).catch(h.failToOpen),S=()=>{let e=a({...h.scenario(`file`),name:y?.name});n(e,`bingo-book-${h.viewName}.json`,`application/json`)},u=await l(h.scenario(`link`)).then(e=>()=>{let C=d(h.site,h.viewName,e);return s`<label class="field"
          ><span class="label">${_.link}</span>
          <textarea
            class="code"
            rows="4"
            readonly
            data-field="link"
            .value=${C}
            @focus=${i}
          ></textarea>
        </label>
        <div class="row">
          ${c(h,{label:_.copyLink,icon:`copy`,kind:`primary`,press:()=>t(h,C)})}
          ${`share`in navigator?c(h,{label:_.send,icon:`share`,press:()=>navigator.share({url:C}).catch(()=>{})}):o}
        </div>
        <p class="hint">${_.linkHint} ${p(h.site)?_.local:``}</p>`},e=>()=>s`<p class="note">${h.explain(e)}</p>`);h.dialog({title:e[h.lang].share,content:()=>s`${u()}
        <h3>${_.file}</h3>
        <div class="row">
          ${c(h,{label:_.save,icon:`save`,press:S})}
          ${r(_.open,x,{name:`scenario-file`})}
        </div>
        <p class="hint">${_.fileHint}</p>
        ${v&&s`<p class="hint">${_.previousHint(C(g.library,v,h.lang))}</p>
            <div>
              ${c(h,{label:_.previous,icon:`undo`,press:b})}
            </div>`}`})}export{h as openShareDialog};