import{$t as e,A as t,C as n,Q as r,S,X as a,en as o,it as s,nn as c,nt as l,rn as u,vt as d,w}from"./base-EPTTAHUM.js";import{n as p}from"./transfer-J02ZFWOW.js";import{n as m,r as h,t as g}from"./files-GI34K9V6.js";function _(e,t){let n=e.all().filter(({game:e,id:n,isDeleted:r})=>e===t.game&&n===t.id&&r===t.isDeleted),r=n.find(({key:e})=>e===t.key)??n[0];if(!r)throw o(h,e=>e.gone);return r}const v=(e,n)=>JSON.stringify({...t(e),name:n});function y(e,t,n){let r=_(e,t),S=!n&&e.find(r.game,r.id)?w():r.id;return e.write({...r,id:S,isDeleted:n},e.text(r),r)}function b({widget:e,library:t,keeper:r,shown:S},a){let{lang:o,catalog:s}=e,l=h[o],d=s.games.find(({name:e})=>e===a.game),w=Object.keys(d?.views??{}).length>1,p=a.isDeleted?d?.title:w&&d?.views[t.heading(a).view??``],m=a.updated?new Date(a.updated).toLocaleString(o,{dateStyle:`short`,timeStyle:`short`}):l.undated;return u`<strong>${n(t,a,o)}</strong>
    <small>
      ${p?`${p[o]} · `:``}${m}
      ${a.key===S?.entry?.key?u`<span class="mark published">${l.showing}</span>`:c}
      ${r.revisions.isWaiting(a.key)?u`<span class="mark changed">${l.notStored}</span>`:c}
    </small>`}function x({root:e}){e.querySelector(`dialog .dialog-head button`)?.focus({preventScroll:!0})}var i=class{#e;#t=!1;#n;constructor(e){this.#e=e}take(t){let{widget:r,library:S}=this.#e,a=y(S,t,!0);this.#t=!1,this.#n={lines:[h[r.lang].deleted(n(S,a,r.lang))],action:{label:e[r.lang].undo,press:()=>this.#r(a)}},r.notices.show(this.#n),x(r),this.#e.refresh()}withdrawOffer(){this.#e.widget.notices.withdraw(this.#n)}#r(e){this.withdrawOffer(),y(this.#e.library,e,!1),x(this.#e.widget)}render(e){if(e.length===0)return c;let{widget:t,keeper:n}=this.#e,r=h[t.lang],S=()=>{this.#t=!this.#t},o=()=>{this.#t=!1,this.withdrawOffer(),n.revisions.erase(e.map(({key:e})=>e)),x(t)},s=e=>u`<li>
        <div class="caption">${b(this.#e,e)}</div>
        ${a(t,{name:`restore-scenario`,label:r.restore,press:()=>this.#r(e)})}
      </li>`,l=u`<div class="note error row spread" role="alert">
      ${r.emptyBinSure(e.length)}
      ${a(t,{name:`erase-bin`,label:r.emptyBinYes,kind:`primary`,press:o})}
    </div>`;return u`<details class="scenario-list" data-part="bin">
      <summary>${r.bin(e.length)}</summary>
      <ul>
        ${e.map(s)}
      </ul>
      <div class="row">
        ${a(t,{name:`empty-bin`,label:this.#t?r.cancel:r.emptyBin,press:S})}
      </div>
      ${this.#t?l:c}
    </details>`}},C=`dialog{width:min(560px,100vw - 16px);max-height:92dvh;margin-top:4dvh}.scenario-list>.head{grid-template-columns:1fr auto;align-items:center;display:grid}.scenario-list ul{gap:6px;padding:0;list-style:none;display:grid}.scenario-list li{border:1px solid var(--line);background:var(--paper);border-radius:6px;grid-template-columns:minmax(0,1fr) auto;align-items:center;padding-right:4px;display:grid}.scenario-list li:has([aria-current]){border-color:var(--accent);box-shadow:inset 3px 0 var(--accent)}.scenario-list .caption{text-align:left;overflow-wrap:anywhere;padding:7px 12px;display:grid}.scenario-list button.caption:hover strong{text-decoration:underline}.scenario-list .caption small{color:var(--muted);font-size:13px}.scenario-list .options{grid-column:1/-1;gap:8px;padding:0 6px 10px 12px;display:grid}.scenario-list .options .row{grid-template-columns:repeat(3,1fr);display:grid}.scenario-list .options .button{font-size:13px}details.scenario-list>.row{margin-top:8px}.stack.transfer{border-top:1px solid var(--line);gap:8px;padding-top:12px}`,f=class{isPersistent=!0;bin;#e;#t=``;constructor(e){this.#e=e,this.bin=new i(e)}get#n(){return h[this.#e.widget.lang]}render(){let{widget:e,library:t,keeper:n}=this.#e,r=t=>Number(t.name===e.gameName),S=e.catalog.games.toSorted((e,t)=>r(t)-r(e)),a=t.all();return u`${n.revisions.hasWaiting?u`<p class="note error">${this.#n.failing}</p>`:c}
    ${a.every(({isDeleted:e})=>e)?u`<p class="muted">${this.#n.empty}</p>`:c}
    ${S.map(e=>this.#a(e))} ${this.bin.render(a.filter(({isDeleted:e})=>e))}
    ${this.#c()}`}#r(e){return n(this.#e.library,e,this.#e.widget.lang)}#i(e){let{widget:t}=this.#e;e.then(()=>t.dialog(void 0)).catch(t.failToOpen)}#a(e){let{widget:t,library:n}=this.#e,r=e.title[t.lang],[S=``]=Object.keys(e.views);return u`<section class="scenario-list" data-game=${e.name} aria-label=${r}>
      <div class="head">
        <h3>${r}</h3>
        <button
          type="button"
          class="button quiet"
          data-action="new-scenario"
          aria-label=${this.#n.newIn(r)}
          @click=${()=>this.#i(this.#e.openNew(S))}
        >
          ${l(`plus`)}${this.#n.new}
        </button>
      </div>
      <ul>
        ${n.of(e.name).map(e=>d(e.id,this.#o(e)))}
      </ul>
    </section>`}#o(e){let t=this.#e,n=`${e.game}:${e.id}`,r=this.#t===n,S=e.key===t.shown?.entry?.key,a=()=>{this.#t=r?``:n};return u`<li>
      <button
        type="button"
        class="caption"
        data-action="open-scenario"
        aria-current=${S?`true`:c}
        @click=${()=>this.#i(S?Promise.resolve():t.openEntry(e))}
      >
        ${b(t,e)}
      </button>
      <button
        type="button"
        class="button icon quiet"
        data-action="scenario-options"
        aria-expanded=${r}
        aria-label=${this.#n.options(this.#r(e))}
        @click=${()=>t.widget.attempt(a)}
      >
        ${l(r?`up`:`down`)}
      </button>
      ${r?this.#s(e):c}
    </li>`}#s(e){let t=this.#e,{widget:r,library:c}=t,[l,d]=[this.#n,this.#r(e)];return u`<div class="options">
      ${s(r,{name:`scenario-name`,label:l.name,value:d,change:n=>{(function(e,t,n){let r=n.normalize().replace(/[\s\p{Cc}]+/gu,` `).trim();if(r===``)throw o(h,e=>e.blankName);if([...r].length>60)throw o(h,e=>e.longName(60));let S=_(e,t);e.write(S,v(e.text(S),r),S)})(c,e,n),t.refresh()}})}
      <div class="row">
        ${a(r,{name:`copy-scenario`,kind:`tool`,label:l.copy,icon:`copy`,press:()=>{this.#t=``,r.notify(l.copied(function(e,t,r){let a=_(e,t),o=S(e,a.game,r,n(e,a,r),h[r].copyNote);return e.write({...a,id:w(),updated:Date.now()},v(e.text(a),o)),o}(c,e,r.lang))),x(r)}})}
        ${a(r,{name:`download-scenario`,kind:`tool`,label:l.download,icon:`save`,press:()=>{let t=c.find(e.game,e.id,e.key)??e;p(c.text(t),`${this.#r(t)}.json`,`application/json`)}})}
        ${a(r,{name:`delete-scenario`,kind:`tool`,label:l.delete,icon:`trash`,press:()=>{this.#t=``,this.bin.take(e)}})}
      </div>
    </div>`}#c(){let e=this.#e,{widget:t}=e,n=this.#n;return u`<section class="stack transfer">
      <h3>${n.everything}</h3>
      <div class="row">
        ${a(t,{name:`export-all`,label:n.export,icon:`save`,press:()=>m(e).catch(t.fail)})}
        ${r(n.import,([n])=>n&&g(e,n).catch(t.failToOpen),{name:`backup-file`})}
      </div>
      <p class="hint">${n.everythingHint} ${this.isPersistent?c:n.mayBeCleared}</p>
    </section>`}};async function T(t){let{widget:n}=t,r=new f(t);r.isPersistent=await navigator.storage?.persisted?.().catch(()=>!1)??!1,t.keeper.flush(),n.dialog({title:e[n.lang].scenarios,styles:[C],outlivesScenario:!0,content:()=>r.render(),closed:()=>r.bin.withdrawOffer()})}export{T as openListDialog};