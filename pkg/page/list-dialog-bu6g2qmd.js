import{H as e,Rt as t,S as n,Vt as r,et as i,g,v as o,w}from"./games-djyccypu.js";import{n as c}from"./transfer-bjvo55jr.js";import{o as l,t as u}from"./player-store-bgx6wbls.js";import{a,i as f,n as p,o as m,r as h,t as d}from"./files-ohiuf897.js";const _=(e,t)=>new Date(t).toLocaleString(e,{dateStyle:`short`,timeStyle:`short`});function v({widget:e,library:n,keeper:i,shown:g},o){let{lang:w,catalog:c}=e,u=m[w],a=c.games.find(({name:e})=>e===o.game),f=Object.keys(a?.views??{}).length>1,p=o.isDeleted?a?.title:f&&a?.views[n.heading(o).view??``],h=o.updated?_(w,o.updated):u.undated;return r`<strong>${l(n,o,w)}</strong>
    <small>
      ${p?`${p[w]} · `:``}${h}
      ${o.key===g?.entry?.key?r`<span class="mark published">${u.showing}</span>`:t}
      ${i.revisions.isWaiting(o.key)?r`<span class="mark changed">${u.notStored}</span>`:t}
    </small>`}function y({root:e}){e.querySelector(`dialog .dialog-head button`)?.focus({preventScroll:!0})}var b=class{#e;#t;#n=!1;#r;constructor(e,t){this.#t=t,this.#e=e}take(e){let{widget:t,library:n}=this.#e,r=a(n,e,!0);this.#n=!1,this.#r={lines:[m[t.lang].deleted(l(n,r,t.lang))],action:{label:i[t.lang].undo,press:()=>this.#i(r)}},t.notices.show(this.#r),y(t),this.#e.refresh()}withdrawOffer(){this.#e.widget.notices.withdraw(this.#r)}#i(e){this.withdrawOffer(),a(this.#e.library,e,!1),y(this.#e.widget)}#a(e){let{widget:t}=this.#e,n=t.playerData(e);return e.binned(n.value).map(({id:i,name:o,deleted:w})=>r`<li>
        <div class="caption"><strong>${o[t.lang]}</strong><small>${_(t.lang,w)}</small></div>
        ${g(t,{name:`restore-${e.name}`,label:m[t.lang].restore,press:()=>{n.update(t=>e.unbin(t,i)),t.notify(m[t.lang].restored(o[t.lang])),y(t)}})}
      </li>`)}render(e){let n=this.#t.flatMap(e=>this.#a(e)),i=e.length+n.length;if(i===0)return t;let{widget:o,keeper:w}=this.#e,c=m[o.lang],l=()=>{this.#n=!this.#n},u=()=>{this.#n=!1,this.withdrawOffer(),w.revisions.erase(e.map(({key:e})=>e));for(let e of this.#t){let t=o.playerData(e);e.binned(t.value).length>0&&t.update(e.emptyBin)}y(o)},a=e=>r`<li>
        <div class="caption">${v(this.#e,e)}</div>
        ${g(o,{name:`restore-scenario`,label:c.restore,press:()=>this.#i(e)})}
      </li>`,f=r`<div class="note error row spread" role="alert">
      ${c.emptyBinSure(i)}
      ${g(o,{name:`erase-bin`,label:c.emptyBinYes,kind:`primary`,press:u})}
    </div>`;return r`<details class="scenario-list" data-part="bin">
      <summary>${c.bin(i)}</summary>
      <ul>
        ${n}${e.map(a)}
      </ul>
      <div class="row">
        ${g(o,{name:`empty-bin`,label:this.#n?c.cancel:c.emptyBin,press:l})}
      </div>
      ${this.#n?f:t}
    </details>`}},x=`dialog{width:min(560px,100vw - 16px);max-height:92dvh;margin-top:4dvh}.scenario-list>.head{grid-template-columns:1fr auto;align-items:center;display:grid}.scenario-list ul{gap:6px;padding:0;list-style:none;display:grid}.scenario-list li{border:1px solid var(--line);background:var(--paper);border-radius:6px;grid-template-columns:minmax(0,1fr) auto;align-items:center;padding-right:4px;display:grid}.scenario-list li:has([aria-current]){border-color:var(--accent);box-shadow:inset 3px 0 var(--accent)}.scenario-list .caption{text-align:left;overflow-wrap:anywhere;padding:7px 12px;display:grid}.scenario-list button.caption:hover strong{text-decoration:underline}.scenario-list .caption small{color:var(--muted);font-size:13px}.scenario-list .options{grid-column:1/-1;gap:8px;padding:0 6px 10px 12px;display:grid}.scenario-list .options .row{grid-template-columns:repeat(3,1fr);display:grid}.scenario-list .options .button{font-size:13px}details.scenario-list>.row{margin-top:8px}.stack.transfer{border-top:1px solid var(--line);gap:8px;padding-top:12px}`,S=class{isPersistent=!0;bin;#e;#t;#n=``;constructor(e,t,n){this.#e=e,this.#t=n,this.bin=new b(e,t)}get#r(){return m[this.#e.widget.lang]}render(){let{widget:e,library:n,keeper:i}=this.#e,g=t=>Number(t.name===e.gameName),o=e.catalog.games.toSorted((e,t)=>g(t)-g(e)),w=n.all();return r`${i.revisions.hasWaiting?r`<p class="note error">${this.#r.failing}</p>`:t}
    ${w.every(({isDeleted:e})=>e)?r`<p class="muted">${this.#r.empty}</p>`:t}
    ${this.#t.map(e=>this.#o(e))} ${o.map(e=>this.#s(e))} ${this.bin.render(w.filter(({isDeleted:e})=>e))}
    ${this.#u()}`}#i(e){return l(this.#e.library,e,this.#e.widget.lang)}#a(e){let{widget:t}=this.#e;e.then(()=>t.dialog(void 0)).catch(t.failToOpen)}#o({game:e,id:n}){let i=this.#e,o=i.library.find(e,n);return o?r`<div class="note row spread">
      ${this.#r.isNewer(this.#i(o))}
      ${g(i.widget,{name:`open-newer`,label:this.#r.openNewer,kind:`primary`,press:()=>this.#a(i.openEntry(o))})}
    </div>`:t}#s(t){let{widget:i,library:g}=this.#e,o=t.title[i.lang],[w=``]=Object.keys(t.views);return r`<section class="scenario-list" data-game=${t.name} aria-label=${o}>
      <div class="head">
        <h3>${o}</h3>
        <button
          type="button"
          class="button quiet"
          data-action="new-scenario"
          aria-label=${this.#r.newIn(o)}
          @click=${()=>this.#a(this.#e.openNew({view:w,state:void 0}))}
        >
          ${n(`plus`)}${this.#r.new}
        </button>
      </div>
      <ul>
        ${g.of(t.name).map(t=>e(t.id,this.#c(t)))}
      </ul>
    </section>`}#c(e){let i=this.#e,g=`${e.game}:${e.id}`,o=this.#n===g,w=e.key===i.shown?.entry?.key,c=()=>{this.#n=o?``:g};return r`<li>
      <button
        type="button"
        class="caption"
        data-action="open-scenario"
        aria-current=${w?`true`:t}
        @click=${()=>this.#a(w?Promise.resolve():i.openEntry(e))}
      >
        ${v(i,e)}
      </button>
      <button
        type="button"
        class="button icon quiet"
        data-action="scenario-options"
        aria-expanded=${o}
        aria-label=${this.#r.options(this.#i(e))}
        @click=${()=>i.widget.attempt(c)}
      >
        ${n(o?`up`:`down`)}
      </button>
      ${o?this.#l(e):t}
    </li>`}#l(e){let t=this.#e,{widget:n,library:i}=t,[o,l]=[this.#r,this.#i(e)];return r`<div class="options">
      ${w(n,{name:`scenario-name`,label:o.name,value:l,change:n=>{f(i,e,n),t.refresh()}})}
      <div class="row">
        ${g(n,{name:`copy-scenario`,kind:`tool`,label:o.copy,icon:`copy`,press:()=>{this.#n=``,n.notify(o.copied(h(i,e,n.lang))),y(n)}})}
        ${g(n,{name:`download-scenario`,kind:`tool`,label:o.download,icon:`save`,press:()=>{let t=i.find(e.game,e.id,e.key)??e;c(i.text(t),`${this.#i(t)}.json`,`application/json`)}})}
        ${g(n,{name:`delete-scenario`,kind:`tool`,label:o.delete,icon:`trash`,press:()=>{this.#n=``,this.bin.take(e)}})}
      </div>
    </div>`}#u(){let e=this.#e,{widget:n}=e,i=this.#r;return r`<section class="stack transfer">
      <h3>${i.everything}</h3>
      <div class="row">
        ${g(n,{name:`export-all`,label:i.export,icon:`save`,press:()=>p(e).catch(n.fail)})}
        ${o(i.import,([t])=>t&&d(e,t).catch(n.failToOpen),{name:`backup-file`})}
      </div>
      <p class="hint">${i.everythingHint} ${this.isPersistent?t:i.mayBeCleared}</p>
    </section>`}};async function C({listedKinds:e,keeper:t,widget:n}){let r=new Set(t.revisions.keys().map(e=>u.exec(e)?.[1]??``));return(await Promise.all([...r].map(t=>e[t]?.().catch(n.fail)))).filter(e=>e!==void 0)}async function s(e,t){let{widget:n}=e,r=new S(e,await C(e),t);r.isPersistent=await navigator.storage?.persisted?.().catch(()=>!1)??!1,e.keeper.flush(),n.dialog({title:i[n.lang].scenarios,styles:[x],outlivesScenario:!0,content:()=>r.render(),closed:()=>r.bin.withdrawOffer()})}export{s as openListDialog};