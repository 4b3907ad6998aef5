import{N as e,Rt as t,Vt as n,b as r,et as i,g,l,y}from"./games-djyccypu.js";import{a}from"./state-nsvb2bn1.js";import{i as x,n as u,t as d}from"./transfer-bjvo55jr.js";import{n as f,t as p}from"./texts-pbb1l978.js";import{i as m,n as h,o,r as _,s,t as v}from"./guest-nq6mmv1j.js";import{a as b,c,i as S,r as C,s as w,t as T}from"./markup-d57k19gq.js";async function E(e){let t=new URLSearchParams(location.search).get(`maps`),n=new URL(t||`map_cache.dat`,e);if(n.origin!==e.origin)return{};let r=new AbortController,i=await fetch(n,{mode:`same-origin`,signal:r.signal}).catch(()=>void 0);return r.abort(),i?.ok&&!i.headers.get(`content-type`)?.includes(`html`)?{maps:n.href}:{}}var D=class{element=document.createElement(`div`);embedding;problem;#e;#t;constructor(e,t){this.#t=new Promise(t=>e.nextFrame(t)).then(()=>this.#n(e,t)).catch(t=>{this.problem=t.explained??e.explain(t).join(` `)}).finally(e.update),e.update()}async settled(){return await this.#e?.refresh(),this.embedding}destroy(){this.#t.then(e=>e?.destroy())}async#n(e,t){let n=e=>t[e];if(t.figure){let e=await h(this.element,n);return this.embedding={options:e.options,figureText:e.fallback},e}let r=()=>{},i=await v(this.element,n,{standingChanged:()=>r()});return r=()=>{let[n,r]=[i.standing.latest,i.widget.view?.summary()],g=t.maps&&!s(i.widget.viewName)?{maps:t.maps}:{};this.embedding=n&&r&&{...n,options:{...n.options,...g},summary:r},e.update()},r(),this.#e=i.standing,i}};const O=e=>`${e.href}pkg/embed.js`,k=e=>`<script async src="${C(O(e))}"><\/script>`;function A(e){let t=(e=``)=>e.replace(/[&<>"'[\]{}|~]/g,e=>`&#${e.charCodeAt(0)};`);return`class="bingo-book"${Object.entries(e).map(([e,n])=>` data-${e}="${t(n)}"`).join(``)}`}function j(e,t,n,r){if(`figureText`in r)return function(e,t,n,r){if(e===`bbcode`)return T(r);let i=e=>`<span ${A(n)}>${e}</span>`;return e===`wiki`?i(S(r)):`${i(C(r))}
${k(t)}`}(e,t,{...r.options,lang:n},r.figureText);let{view:g,options:l,link:y,summary:a}=r,{title:x,lines:u,table:d}=a,{openFull:f,unofficialShort:p}=i[n],h=s(g)?_[n].unofficialTool:p,o=e=>s(g)?void 0:e,v=`<div ${A({view:g,lang:n,...l})}>`,E=m(t,g,{lang:n,...l},`&embed`);return{wiki:[v,o(`'''${S(x)}'''`),...u.map(e=>`
${S(e)}`),d?c(d,n):`
`,`${h} [${y} ${f}]`,`</div>`],html:[v,o(`<p><strong>${C(x)}</strong></p>`),...u.map(e=>`<p>${C(e)}</p>`),d&&w(d,n),`<p>${h} <a href="${C(y)}">${f}</a></p>`,`</div>`,k(t)],iframe:[`<iframe class="bingo-book" title="Bingo Book: ${C(x)}" width="100%" height="${s(g)?480:900}" frameborder="0" loading="lazy" allow="clipboard-write" src="${C(E)}"></iframe>`,k(t)],bbcode:[`[b]${T(x)}[/b]`,...u.map(T),d&&b(d,n),`${h} [url=${y}]${f}[/url]`]}[e].filter(Boolean).join(`
`)}const M={"pt-BR":{what:`O que incorporar`,whole:e=>`Tela inteira: ${e}`,figure:`Um número no meio de uma frase`,whichFigure:`Número`,allRanks:`Todos`,figures:{"perDay.S":`Ranks S por dia`,"perDay.certificates":`Certificados por dia`,"perDay.zeny":`Zeny por dia`,"perAttempt.S":`Chance de S em uma tentativa, sem o pity`,"longRun.S":`Parcela das tentativas que dá S, com o pity`,pityShare:`Parcela dos S que vem do pity`,"pity.after":`Contador que garante o S`,"ranks.S.certificates":`Certificados de um S`,"ranks.S.zeny":`Zeny de um S`,"share.range":`Alcance da recompensa`,next:`Hora da próxima tentativa`},form:`Formato`,snippet:`Código para colar`,copy:`Copiar código`,picture:`Baixar imagem (PNG)`,preview:`Prévia`,previewHint:`O que você mudar na prévia vai para o código.`,demo:`Veja um artigo de exemplo, com todas as partes`,loading:`Preparando…`,fallback:`Sem scripts, o leitor vê isto`,hints:{wiki:`Cole no artigo. Uma vez por wiki, um administrador acrescenta ao MediaWiki:Common.js:`,html:`Cole em qualquer página HTML. O script pode aparecer uma vez só.`,iframe:`Para sites que aceitam iframes. O script é opcional: ajusta a altura e as cores.`,bbcode:`Para fóruns: o resultado em texto fixo.`}},en:{what:`What to embed`,whole:e=>`Whole view: ${e}`,figure:`A figure inside a sentence`,whichFigure:`Figure`,allRanks:`All`,figures:{"perDay.S":`Rank S a day`,"perDay.certificates":`Certificates a day`,"perDay.zeny":`Zeny a day`,"perAttempt.S":`Chance of an S in one attempt, without pity`,"longRun.S":`Share of attempts that give an S, with pity`,pityShare:`Share of S that come by pity`,"pity.after":`The count that guarantees an S`,"ranks.S.certificates":`Certificates for an S`,"ranks.S.zeny":`Zeny for an S`,"share.range":`Reward range`,next:`Time of the next attempt`},form:`Form`,snippet:`Code to paste`,copy:`Copy code`,picture:`Download picture (PNG)`,preview:`Preview`,previewHint:`What you change in the preview goes into the code.`,demo:`See a demo article with every part, in Portuguese`,loading:`Preparing…`,fallback:`Without scripts, a reader sees this`,hints:{wiki:`Paste it into the article. Once for the wiki, an administrator adds to MediaWiki:Common.js:`,html:`Paste it into any HTML page. The script need appear only once.`,iframe:`For sites that allow iframes. The script is optional: it fits the height and the colours.`,bbcode:`For forums: the result as fixed text.`}}},N=[[`wiki`,`MediaWiki`],[`html`,`HTML`],[`iframe`,`iframe`],[`bbcode`,`BBCode`]],P=`figure`;function F({title:t,lines:r,table:i},g){let l=t=>n`<td>${typeof t==`number`?e(g,t,6):t}</td>`;return n`${r.map(e=>n`<p>${e}</p>`)}
    ${i&&n`<div class="scroll" tabindex="0" role="group" aria-label=${t}>
        <table>
          <thead>
            <tr>${i.head.map(e=>n`<th>${e}</th>`)}</tr>
          </thead>
          <tbody>
            ${i.rows.map(e=>n`<tr>${e.map(l)}</tr>`)}
          </tbody>
        </table>
      </div>`}`}async function I(e,t){return Object.fromEntries(await Promise.all(Object.keys(o.views).map(async n=>{let r=e.startOfPart?.(n);return r?[n,`options`in r?r.options:{scenario:await l({view:`split`,...r})}]:[n,{scenario:t}]})))}async function L(e){let{view:m,viewName:h,lang:_,site:s}=e;if(!m)return;e.checkSettled();let v=M[_],b=e.gameName===`hunt`,[c,S]=await Promise.all([l(e.scenario(`link`)),b&&E(s)]),C=await I(m,c),w={what:h,rank:``,figure:`perDay.S`},T=`wiki`,k=()=>{let{what:e,rank:t,figure:n}=w;return e===P?{lang:_,scenario:c,figure:n}:{lang:_,...C[e]??{scenario:c},view:e,...S,...e===`spawn-maps`&&{rank:t}}},A=new Map,L=()=>{let t=JSON.stringify(k()),n=A.get(t)??new D(e,k());return A.set(t,n),n},R=L(),z=e=>{Object.assign(w,e),w.what===P&&T===`iframe`&&(T=`html`),R=L()},B=()=>m.picture?.().toBlob(e=>e&&u(e,`bingo-book-${h}.png`,`image/png`)),V=async()=>{let t=await R.settled();t&&await d(e,j(T,s,_,t))};e.dialog({title:i[_].embed,closed(){for(let e of A.values())e.destroy()},content(){let{embedding:i,element:l,problem:u}=R,d=[h,`payout`,`s-chance`].includes(w.what);return n`${b?n`<div class="fields" .style=${`--field-width:240px`}>
      ${r(e,{name:`embed-what`,label:v.what,value:w.what,choices:[[h,v.whole(e.catalog.title(h,_))],...Object.entries(o.views).map(([e,t])=>[e,t[_]]),[P,v.figure]],change:e=>z({what:e})})}
      ${w.what===`spawn-maps`?y(e,{name:`embed-rank`,label:`Rank`,value:w.rank,choices:[[``,v.allRanks],...a.map(e=>[e,e])],change:e=>z({rank:e})}):t}
      ${w.what===P?r(e,{name:`embed-figure`,label:v.whichFigure,value:w.figure,choices:Object.entries(v.figures),change:e=>z({figure:e})}):t}
    </div>`:t}
        ${y(e,{label:v.form,hideLabel:!0,value:T,choices:N.filter(([e])=>e!==`iframe`||w.what!==P),change(e){T=e}})}
        <p class="hint">
          ${v.hints[T]}
          ${T===`wiki`?n`<code>mw.loader.load("${O(s)}");</code>`:t}
        </p>
        ${(r=>n`<label class="field"
        ><span class="label">${v.snippet}</span>
        <textarea
          class="code"
          rows="5"
          readonly
          data-field=${r?`snippet`:t}
          placeholder=${R.problem?``:v.loading}
          .value=${r??``}
          @focus=${x}
        ></textarea>
      </label>
      <div class="row">
        ${g(e,{label:v.copy,icon:`copy`,kind:`primary`,disabled:!r,press:()=>V().catch(e.fail)})}
        ${m.picture&&w.what===h?g(e,{name:`picture`,label:v.picture,icon:`save`,press:B}):t}
      </div>`)(i&&j(T,s,_,i))}
        ${f(s)?n`<p class="note">${p[_].local}</p>`:t}
        <h3>${v.preview}</h3>
        ${u?n`<p class="note error" role="alert">${u}</p>`:t}
        ${d?n`<p class="hint">${v.previewHint}</p>`:t}
        <div data-part="preview">${l}</div>
        ${i&&T!==`iframe`?n`<h3>${v.fallback}</h3>
                <div class="card">
                  ${`summary`in i?F(i.summary,_):i.figureText}
                </div>`:t}
        ${b?n`<p><a href="${s.href}pkg/demo.html" target="_blank">${v.demo}</a></p>`:t}`}})}export{L as openEmbedDialog};