import{O as e,Rt as t,Vt as i}from"./games-djyccypu.js";import{u}from"./game-l108xh5z.js";import{n}from"./view-hxnnbt3g.js";var a=class{#e;#t;constructor(e){this.#e=e}render(){let e=this.#e,t=n[e.host.lang],u=[{name:`command`,label:t.command,value:`@forcenukenin`},{name:`gm-level`,label:t.level,value:String(e.facts.rules.gmLevel),isNumber:!0}],a=[{name:`seed`,label:t.seed,value:``,placeholder:t.random,isNumber:!0},{name:`start-pity`,label:t.startPity,value:`0`,isNumber:!0}];return i`<div class="records">
        <section class="stack">
          <h3>${t.console}</h3>
          ${this.#a(`send-command`,t.send,u,e=>this.#n(e))}
        </section>
        <section class="stack">
          <h3>${t.restartTitle}</h3>
          ${this.#a(`restart`,t.restart,a,e=>this.#r(e))}
          <p class="hint">${t.seedHint(e.hunt.seed)}</p>
        </section>
      </div>`}#n([t=``,i=``]){let n=this.#e;n.history.make(u.command,()=>n.record([n.hunt.command(t,e(i))])),n.host.notify(n.state.log[0]?.announcement??``)}#r([t=``,i=``]){this.#e.restart({pity:e(i),...t.trim()&&{seed:e(t)}})}get#i(){let{hunt:e,facts:t}=this.#e;return[e.nukenin?.since,e.seed,t]}#a(e,u,n,a){let{host:o}=this.#e,s=()=>{this.#t=void 0,o.update()},c=t=>{let i=t.target.closest(`.sender`);s();try{a([...i.querySelectorAll(`input`)].map(({value:e})=>e))}catch(t){this.#t={sender:e,error:t,causes:this.#i}}},l=e=>i`<label class="field">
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
      </label>`;this.#i.some((e,t)=>e!==this.#t?.causes[t])&&(this.#t=void 0);let r=this.#t?.sender===e?o.explain(this.#t.error).join(` `):``;return i`<div class="sender">
      ${n.map(l)}
      <button type="button" class="button" data-action=${e} @click=${c}>${u}</button>
      <small class="error" role="alert">${r}</small>
    </div>`}};export{a as Console};