import{A as e,Rt as t,S as n,Vt as r,g as i,lt as a,v as o}from"./games-djyccypu.js";import{f as s,y as c}from"./bingo_book-f492hr3y.js";import{n as l,r as u}from"./transfer-bjvo55jr.js";import{a as d,n as f,r as p,t as m}from"./map-set-n0d3w29q.js";import{n as h}from"./texts-j97y2wfe.js";import{v}from"./shape-g6zrmjz5.js";import{n as _}from"./dropped-3qauk9oe.js";import{l as g}from"./game-l108xh5z.js";var y=`.map-source,.map-status,section.map-part{gap:8px;display:grid}.map-source{border:2px dashed var(--line-strong);border-radius:var(--radius);background:var(--paper);text-align:center;justify-items:center;padding:16px 12px}.map-source h3{font-size:20px}.map-source p{max-width:54ch}.map-source .row{justify-content:center}.map-source .button:only-child{border-color:var(--accent);background:var(--accent);color:var(--on-accent)}.map-progress{grid-template-columns:minmax(0,1fr) auto;align-items:center;gap:12px;display:grid}.map-progress label,.file-report{overflow-wrap:anywhere}.file-report{gap:8px;display:flex}.map-part{border-top:1px solid var(--line);padding-top:12px}details.map-part{padding-top:6px}.map-part ul{font-size:14px}`;const b=/\.(grf|gpf|ini|dat|gat|mcache|fld2?)\b[^/]*$/i,x=e=>e.split(`/`).length-1;async function S(e,t,n){let r=e.createReader(),i=()=>new Promise((...e)=>r.readEntries(...e)),a=[];for(let e=await i();e.length>0&&!n.aborted;e=await i())for(let r of e){let e=`${t}/${r.name}`;if(r.isDirectory&&x(e)<3)a.push(...await S(r,e,n).catch(()=>[]));else if(r.isFile&&b.test(e)){let t=await new Promise(e=>r.file(e,()=>e(void 0)));t&&a.push({file:t,path:e})}}return a}async function C(e,t){let n=[];for(let r of e){let[e,i]=[_(r),r.webkitRelativePath];e?n.push(...await S(e,e.name,t)):i?x(i)<=3&&b.test(i)&&n.push({file:r,path:i}):n.push({file:r,path:r.name})}return n}async function w({file:e,path:t}){let n=/\.ini\b[^/]*$/i.test(t)&&e.size<=8192?await u(e).catch(()=>``):void 0;return{path:t.normalize(),size:e.size,text:n?.normalize()}}async function T(e,t,{signal:n,progress:r}){let i=await C(e,n),{order:a,list:o,notes:s}=d(await Promise.all(i.map(w)),t),c=new f,l=new Map,u=[];for(let[e,o]of a.entries()){if(n.aborted)break;let{file:s,path:d}=i[o],f=d.slice(d.indexOf(`/`)+1),p=t=>r(f,(e+t)/a.length);p(0);try{let e=await c.load(s,t,{signal:n,onProgress:p});l.set(o,{file:f,kind:`loaded`,...e}),e.isArchive&&u.unshift(f)}catch(e){l.set(o,{file:f,kind:`refused`,error:e})}}let p=(i.some(({path:e})=>e.includes(`/`))?[...l].reverse():[...l].sort(([e],[t])=>e-t)).map(([,e])=>e),m=i[o??-1]?.file.name;return m&&p.unshift({file:m,kind:`list`,archives:u,notes:s}),{maps:c,reports:p}}var E=class{own;reports=[];outcome;progress;forgotten;#e;#t=0;#n=Promise.resolve();#r=new AbortController;constructor(e,t){this.#e=e,this.own=t}get isBusy(){return this.#t>0}load(e,t){this.clear(),this.#t++,this.#e.update();let{signal:n}=this.#r,r=this.#n.then(()=>this.#i(e,t,n)).finally(()=>{this.#t--,this.progress=void 0,this.#e.update()});return this.#n=r.then(()=>{},()=>{}),r}cancel(){this.#r.abort(),this.#r=new AbortController}clear(){this.isBusy||([this.reports,this.outcome,this.forgotten]=[[],void 0,void 0])}async forget(){let e=await this.own.forget();this.clear(),this.forgotten=e,this.#e.update()}async bringBack(){let{forgotten:e}=this;this.clear(),e&&await this.own.fillIn(f.of([e]))}async#i(e,t,n){let{maps:r,reports:i}=await T(e,t,{signal:n,progress:(e,t)=>{this.progress={file:e,share:t},this.#e.update()}});if(n.aborted)return r.free(),this.outcome=`cancelled`,[];let a=new Set(r.exportable()),o=[...r.names].filter(e=>!a.has(e));return r.names.size>0?await this.own.add(r):r.free(),this.reports.push(...i),this.outcome=i.length===0?`empty`:void 0,o}};function D({host:e},t){let n=t.slice(3).every(({details:e})=>e.map);return t.length<=4||!n?e.explain({problems:t}):[...new Set(t.map(({code:e})=>e))].map(n=>{let r=t.filter(e=>e.code===n),i=r.slice(1).map(({details:e})=>e.map),a=i.length>0?g[e.lang].also(i.join(`, `)):``;return`${e.explain({problems:r.slice(0,1)})} ${a}`})}let O,k=!1;async function A({host:e,facts:t},n,r){let i=[...new Set([...t.maps,...s({}).maps])].sort(),o=await n.load(r,i);if(k||e.notify(g[e.lang].finished),o.length>0)throw a(g,e=>e.longNames(c().cacheNameLength,o.join(`, `)))}function j({host:e},n){let a=g[e.lang],{progress:o}=n;return r`<div class="map-progress">
    <label>
      ${o?a.reading(o.file):a.looking}
      <progress value=${o?.share??t}></progress>
    </label>
    ${i(e,{name:`cancel-maps`,label:a.cancel,press:()=>n.cancel()})}
  </div>`}function M({host:e,maps:t},n){let a=g[e.lang];return r`<section class="map-part">
    <h3>${a.carry}</h3>
    <div class="row">
      ${i(e,{name:`save-maps`,label:a.save,icon:`save`,disabled:!n[0],press:()=>l(p(t.sets.map(e=>e.export(n))),m,`application/octet-stream`)})}
      <span class="hint">${a.saveHint}</span>
    </div>
    <ul>
      ${a.ways.map(([e,t])=>r`<li><strong>${e}:</strong> ${t}</li>`)}
    </ul>
  </section>`}async function N(a,s){let{host:c}=a,l=await h();O??=new E(c,l);let u=O;c.dialog({title:v[c.lang].terrain,styles:[y],content:()=>function(a,s){let{host:c,maps:l,facts:u}=a,d=g[c.lang],f=u.maps.filter(e=>l.isReal(e)),p=i(c,{name:`forget-maps`,label:d.forget,icon:`trash`,disabled:!s.own.canForget||s.isBusy,press:()=>s.forget().catch(c.fail)}),m=i(c,{name:`bring-maps-back`,label:d.bringBack,icon:`undo`,press:()=>s.bringBack().catch(c.fail)});return r`${function(e,i){let{host:a}=e,s=g[a.lang],c=t=>void A(e,i,t).catch(a.fail),l=({target:e})=>{c([...e.files??[]]),e.value=``},u=matchMedia(`(hover: none) and (pointer: coarse)`).matches,d=r`<label class="button primary">
    ${n(`folder`)}${s.pickFolder}
    <input class="sr-only" type="file" webkitdirectory data-field="map-folder" @change=${l} />
  </label>`;return r`<section class="map-source">
    <h3>${s.lead}</h3>
    <p>${u?s.introOnPhone:s.intro}</p>
    <div class="row">
      ${u?t:d} ${o(s.pick,c,{name:`map-files`,multiple:!0})}
    </div>
    ${u?t:r`<p class="hint">${s.orDrop}</p>`}
  </section>`}(a,s)} ${s.isBusy?j(a,s):t}
    ${function(i,a,o){let s=g[i.host.lang],c=i.facts.maps,l=c.filter(e=>!o.includes(e)),u=(e,t)=>r`<p class="hint"><strong>${e}:</strong> ${t.toSorted().join(`, `)}</p>`,d=r`<details>
    <summary>${s.which}</summary>
    ${u(s.real,o)} ${u(s.missing,l)}
  </details>`;return r`<div class="map-status" role="status">
      <p class="lead ${l.length===0?`good`:``}">${s.status(o.length,c.length)}</p>
      ${a.outcome?r`<p class="note">${s[a.outcome]}</p>`:t}
      ${function(t,i){let a=!i.some(e=>e.kind===`loaded`&&e.names.some(e=>t.facts.maps.includes(e)));return i.map(i=>{let{tone:o,message:s,details:c}=function(t,n,r){let{host:i}=t,a=g[i.lang];if(n.kind===`loaded`)return function(t,n,r){let{host:i,facts:a}=t,{names:o,skipped:s,isArchive:c}=n,l=g[i.lang],u=o.filter(e=>a.maps.includes(e)).length,d=t=>e(i.lang,t,...l.maps),f=o.length===1?o[0]:void 0,p=()=>c?u?l.inArchive(d(u)):l.noneInArchive:f?(u?l.one:l.other)(f):u?l.some(d(o.length),u):l.none(d(o.length)),m=D(t,s);return c&&s.length>0?{tone:`bad`,message:p(),details:[...m,l.mayDiffer]}:{tone:u?`good`:r?`bad`:`muted`,message:p(),details:m}}(t,n,r);if(n.kind===`list`){let{archives:e,notes:t}=n,r=e.length>0?a.list(e.join(`, `)):a.listAlone;return{tone:t.some(({code:e})=>e===`missing-archive`)?`bad`:`good`,message:r,details:i.explain({problems:t})}}let{error:o}=n;if(o instanceof DOMException)return{tone:`bad`,message:a.unreadable,details:[]};let{problems:s}=o,[c=``,...l]=s?D(t,s):i.explain(o);return{tone:`bad`,message:c,details:s?.some(({code:e})=>e.startsWith(`encrypted-`))&&!r?[...l,a.mayDiffer]:l}}(t,i,a);return r`<div class="file-report">
      <span class=${o}>${n({good:`check`,bad:`warning`,muted:`minus`}[o])}</span>
      <div>
        <p><strong>${i.file}</strong>: ${s}</p>
        ${c.map(e=>r`<p class="hint">${e}</p>`)}
      </div>
    </div>`})}(i,a.reports)}
    </div>
    ${o.length>0&&l.length>0?d:t}`}(a,s,f)} ${M(a,f)}
    <details class="map-part">
      <summary>${d.where}</summary>
      <p>${d.why}</p>
      <ul>
        ${d.sources.map(([e,t])=>r`<li><code>${e}</code>: ${t}</li>`)}
      </ul>
    </details>
    <div class="row">${p} ${s.forgotten?m:t}</div>`}(a,u),closed(){k=!1,u.clear()}}),k=!0,s.length>0&&await A(a,u,s)}export{N as openFilesDialog};