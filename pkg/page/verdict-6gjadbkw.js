import{A as e,N as h,Vt as a,g,lt as s}from"./games-djyccypu.js";import{n}from"./map-canvas-8fg8em4c.js";import{n as o}from"./markup-d57k19gq.js";import{i,n as c,t}from"./transfer-bjvo55jr.js";import{v}from"./shape-g6zrmjz5.js";import{i as d,n as f,r,t as m}from"./reason-bbp71wg1.js";import{l,u}from"./workspace-bgq2yg2d.js";var _=`.verdict{grid-template-columns:repeat(auto-fit,minmax(min(300px,100%),1fr));gap:16px;display:grid}.verdict textarea{flex:1;min-height:170px;font-size:13px}.verdict .row .button{flex:1;padding-inline:4px}.verdict canvas{border:1px solid var(--line);border-radius:6px;width:100%}`;function p({session:h,rows:a}){let{host:g,facts:s,state:n}=h,[o,i]=[d[g.lang],v[g.lang]],{range:c,metric:t}=s.rules.share;return[!n.solo&&o.rangeLine(e(g.lang,c,...i.cell),o.metrics[t]),a.some(({reason:e})=>e.extraCertificate||e.extraZeny)&&d[g.lang].remainderNote,Object.keys(s.changes).length>0&&i.changedNote,o.source].filter(e=>e!==!1)}const y={paper:`#fbf6e9`,ink:`#2b2118`,muted:`#665642`,line:`#d9caa8`,bad:`#a82a1e`};async function b(e,v){let{host:b}=e.session,x=d[b.lang],S=function(e){let{lang:h}=e.session.host;return[u(e,o),...e.rows.map(e=>{let{index:a,member:g,share:s}=e,n=f(h,{...e,member:{...g,map:o(g.map)}});return`${a+1}. ${o(g.name)} (${g.x}, ${g.y}): ${m(h,s)} — ${n}`}),p(e).join(` `)].join(`
`)}(e),C=Object.assign(function(e,a){let{host:g,facts:s}=e.session,{lang:o}=g,{rows:i,target:c}=e,t=p(e),v=Math.round(448*a.height/a.width),m=66+v+26,u=m+i.length*38+20,_=u+t.length*16,b=document.createElement(`canvas`),x=n(b,{width:480,height:_},2),S=(e,h,a,g,s,n=448)=>{let o=g.endsWith(`serif`)?``:` system-ui, sans-serif`;Object.assign(x,{font:g+o,fillStyle:s,textAlign:n<0?`right`:`left`}),x.fillText(e,h,a,Math.abs(n))},[C,w]=[464,364];x.fillStyle=y.paper,x.fillRect(0,0,480,_);let{map:T,x:E,y:D}=c.death,{heading:O,preview:k}=d[o];S(`${l(e)?`${k}: `:``}${O(c.rank)}`,16,32,`bold 22px Georgia, serif`,y.bad),S(`${r(o,s.rules.ranks[c.rank])} · ${T} (${E}, ${D})`,16,54,`14px`,y.ink),x.drawImage(a,16,66,448,v),S(d[o].certificatesShort,w,m-6,`12px`,y.muted,-60),S(`Zeny`,C,m-6,`12px`,y.muted,-90);for(let[e,a]of i.entries()){let{index:g,member:s,share:n}=a,i=m+e*38,c=n.status===`paid`?y.ink:y.bad;x.fillStyle=y.line,x.fillRect(16,i,448,1),S(`${g+1}. ${s.name}`,16,i+17,`bold 14px`,c,280),S(`${s.x}, ${s.y} · ${f(o,a)}`,16,i+32,`12px`,y.muted,290),S(h(o,n.certificates),w,i+25,`bold 17px`,c,-54),S(h(o,n.zeny),C,i+25,`14px`,c,-90)}for(let[e,h]of t.entries())S(h,16,u+e*16,`11px`,y.muted);return b}(e,v()),{role:`img`,ariaLabel:x.pictureLabel}),w=await new Promise(e=>C.toBlob(e))??new Blob,T=async()=>{try{await navigator.clipboard.write([new ClipboardItem({"image/png":w})]),b.notify(x.copied)}catch{b.fail(s(d,({notCopied:e})=>e))}},E=()=>c(w,`bingo-book-${x.file}.png`,`image/png`),D=()=>t(b,S);b.dialog({title:d[b.lang].copyResult,styles:[_],content:()=>a`<div class="verdict">
        <div class="stack">
          ${g(b,{name:`copy-text`,label:x.copyText,icon:`copy`,kind:`primary`,press:D})}
          <textarea
            readonly
            aria-label=${x.asText}
            data-field="verdict"
            .value=${S}
            @focus=${i}
          ></textarea>
        </div>
        <div class="stack">
          <div class="row">
            ${g(b,{name:`copy-picture`,label:x.copyPicture,icon:`copy`,press:T})}
            ${g(b,{name:`save-picture`,label:x.savePicture,icon:`save`,press:E})}
          </div>
          ${C}
        </div>
      </div>`})}export{b as open};