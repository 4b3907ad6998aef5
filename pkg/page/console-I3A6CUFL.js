import{ct as e,nn as t,rn as n}from"./base-EPTTAHUM.js";import{u}from"./board-I6TUZECN.js";var i=class{#e;#t;constructor(e){this.#e=e}render(){let e=this.#e,t=u[e.host.lang],i=[{name:`command`,label:t.command,value:`@forcenukenin`},{name:`gm-level`,label:t.level,value:String(e.facts.rules.gmLevel),isNumber:!0}],a=[{name:`seed`,label:t.seed,value:``,placeholder:t.random,isNumber:!0},{name:`start-pity`,label:t.startPity,value:`0`,isNumber:!0}];return n`<div class="records">
        <section class="stack">
          <h3>${t.console}</h3>
          ${this.#a(`send-command`,t.send,i,e=>this.#n(e))}
        </section>
        <section class="stack">
          <h3>${t.restartTitle}</h3>
          ${this.#a(`restart`,t.restart,a,e=>this.#r(e))}
          <p class="hint">${t.seedHint(e.hunt.seed)}</p>
        </section>
      </div>`}#n([t=``,n=``]){let u=this.#e;u.changeHunt(()=>u.record([u.hunt.command(t,e(n))])),u.host.notify(u.state.log[0]?.announcement??``)}#r([t=``,n=``]){let{host:i,changes:a}=this.#e;this.#e.restart({pity:e(n),...t.trim()&&{seed:e(t)}}),i.offerUndo(u[i.lang].restarted,()=>{let{part:e}=a;a.part=`hunt`,a.undo(),a.part=e})}get#i(){let{hunt:e,facts:t}=this.#e;return[e.nukenin?.since,e.seed,t]}#a(e,u,i,a){let{host:o}=this.#e,s=()=>{this.#t=void 0,o.update()},c=t=>{let n=t.target.closest(`.sender`);s();try{a([...n.querySelectorAll(`input`)].map(({value:e})=>e))}catch(t){this.#t={sender:e,error:t,causes:this.#i}}},l=e=>n`<label class="field">
        <span class="label">${e.label}</span>
        <input
          type="text"
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
          data-field=${e.name}
          value=${e.value}
          placeholder=${e.placeholder??t}
          inputmode=${e.isNumber?`numeric`:t}
          @input=${s}
          @keydown=${e=>e.key===`Enter`&&c(e)}
        />
      </label>`;this.#i.some((e,t)=>e!==this.#t?.causes[t])&&(this.#t=void 0);let r=this.#t?.sender===e?o.explain(this.#t.error).join(` `):``;return n`<div class="sender">
      ${i.map(l)}
      <button type="button" class="button" data-action=${e} @click=${c}>${u}</button>
      <small class="error" role="alert">${r}</small>
    </div>`}};export{i as Console};