import{Rt as e,Vt as a,c,et as r,g,l,v}from"./games-djyccypu.js";import{i,n,t}from"./transfer-bjvo55jr.js";import{t as u}from"./link-naj1msx3.js";import{t as d}from"./files-ohiuf897.js";import{o}from"./player-store-bgx6wbls.js";import{n as p,t as m}from"./texts-pbb1l978.js";async function h(h,s){let _=m[h.lang],f=s.previous(),{shown:y}=s,b=()=>f&&s.openEntry(f).catch(h.fail),x=([e])=>e&&d(s,e).catch(h.failToOpen),S=()=>{let e=c({...h.scenario(`file`),name:y?.name});n(e,`bingo-book-${h.viewName}.json`,`application/json`)},C=await(async()=>(h.checkSettled(),l(h.scenario(`link`))))().then(c=>()=>{let r=u(h.site,h.viewName,c);return a`<label class="field"
          ><span class="label">${_.link}</span>
          <textarea
            class="code"
            rows="4"
            readonly
            data-field="link"
            .value=${r}
            @focus=${i}
          ></textarea>
        </label>
        <div class="row">
          ${g(h,{label:_.copyLink,icon:`copy`,kind:`primary`,press:()=>t(h,r)})}
          ${`share`in navigator?g(h,{label:_.send,icon:`share`,press:()=>navigator.share({url:r}).catch(()=>{})}):e}
        </div>
        <p class="hint">${_.linkHint} ${p(h.site)?_.local:``}</p>`},e=>()=>a`<p class="note" data-part="no-link">${h.explain(e)}</p>`);h.dialog({title:r[h.lang].share,content:()=>a`${C()}
        <h3>${_.file}</h3>
        <div class="row">
          ${g(h,{label:_.save,icon:`save`,press:S})}
          ${v(_.open,x,{name:`scenario-file`})}
        </div>
        <p class="hint">${_.fileHint}</p>
        ${f&&a`<p class="hint">${_.previousHint(o(s.library,f,h.lang))}</p>
            <div>
              ${g(h,{label:_.previous,icon:`undo`,press:b})}
            </div>`}`})}export{h as openShareDialog};