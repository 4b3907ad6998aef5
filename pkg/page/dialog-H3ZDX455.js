import{$ as e,$t as t,M as n,X as r,et as l,nn as a,pt as g,rn as v}from"./base-EPTTAHUM.js";import{et as c}from"./hunt-NQ30PPRO.js";import{i,n as u,t as d}from"./transfer-J02ZFWOW.js";import{n as f,t as p}from"./texts-PBB1L978.js";import{i as m,n as h,o,r as _,s,t as y}from"./guest-FB9GPLNO.js";import{i as b,n as x,o as S,r as C,s as w,t as T}from"./markup-IH52YETL.js";async function E(e){let t=new URLSearchParams(location.search).get(`maps`),n=new URL(t||`map_cache.dat`,e);if(n.origin!==e.origin)return{};let r=new AbortController,l=await fetch(n,{mode:`same-origin`,signal:r.signal}).catch(()=>void 0);return r.abort(),l?.ok&&!l.headers.get(`content-type`)?.includes(`html`)?{maps:n.href}:{}}var D=class{element=document.createElement(`div`);embedding;problem;#e;#t;constructor(e,t){this.#t=new Promise(t=>e.nextFrame(t)).then(()=>this.#n(e,t)).catch(t=>{this.problem=t.explained??e.explain(t).join(` `)}).finally(e.update),e.update()}async settled(){return await this.#e?.refresh(),this.embedding}destroy(){this.#t.then(e=>e?.destroy())}async#n(e,t){let n=e=>t[e];if(t.figure){let e=await h(this.element,n);return this.embedding={options:e.options,figureText:e.fallback},e}let r=()=>{},l=await y(this.element,n,{standingChanged:()=>r()});return r=()=>{let[n,r]=[l.standing.latest,l.widget.view?.summary()],a=t.maps&&!s(l.widget.viewName)?{maps:t.maps}:{};this.embedding=n&&r&&{...n,options:{...n.options,...a},summary:r},e.update()},r(),this.#e=l.standing,l}};const O=e=>`${e.href}pkg/embed.js`,k=e=>`<script async src="${x(O(e))}"><\/script>`;function A(e){let t=(e=``)=>e.replace(/[&<>"'[\]{}|~]/g,e=>`&#${e.charCodeAt(0)};`);return`class="bingo-book"${Object.entries(e).map(([e,n])=>` data-${e}="${t(n)}"`).join(``)}`}function j(e,n,r,l){if(`figureText`in l)return function(e,t,n,r){if(e===`bbcode`)return T(r);let l=e=>`<span ${A(n)}>${e}</span>`;return e===`wiki`?l(C(r)):`${l(x(r))}
${k(t)}`}(e,n,{...l.options,lang:r},l.figureText);let{view:a,options:g,link:v,summary:c}=l,{title:i,lines:u,table:d}=c,{openFull:f,unofficialShort:p}=t[r],h=s(a)?_[r].unofficialTool:p,o=e=>s(a)?void 0:e,y=`<div ${A({view:a,lang:r,...g})}>`,E=m(n,a,{lang:r,...g},`&embed`);return{wiki:[y,o(`'''${C(i)}'''`),...u.map(e=>`
${C(e)}`),d?w(d,r):`
`,`${h} [${v} ${f}]`,`</div>`],html:[y,o(`<p><strong>${x(i)}</strong></p>`),...u.map(e=>`<p>${x(e)}</p>`),d&&S(d,r),`<p>${h} <a href="${x(v)}">${f}</a></p>`,`</div>`,k(n)],iframe:[`<iframe class="bingo-book" title="Bingo Book: ${x(i)}" width="100%" height="${s(a)?480:900}" frameborder="0" loading="lazy" allow="clipboard-write" src="${x(E)}"></iframe>`,k(n)],bbcode:[`[b]${T(i)}[/b]`,...u.map(T),d&&b(d,r),`${h} [url=${v}]${f}[/url]`]}[e].filter(Boolean).join(`
`)}const M={"pt-BR":{what:`O que incorporar`,whole:e=>`Tela inteira: ${e}`,figure:`Um número no meio de uma frase`,whichFigure:`Número`,allRanks:`Todos`,figures:{"perDay.S":`Ranks S por dia`,"perDay.certificates":`Certificados por dia`,"perDay.zeny":`Zeny por dia`,"perAttempt.S":`Chance de S por tentativa, com o pity`,pityShare:`Parcela dos S que vem do pity`,"pity.after":`Contador que garante o S`,"ranks.S.certificates":`Certificados de um S`,"ranks.S.zeny":`Zeny de um S`,"share.range":`Alcance da recompensa`,next:`Hora da próxima tentativa`},form:`Formato`,snippet:`Código para colar`,copy:`Copiar código`,picture:`Baixar imagem (PNG)`,preview:`Prévia`,previewHint:`O que você mudar na prévia vai para o código.`,demo:`Veja um artigo de exemplo, com todas as partes`,loading:`Preparando…`,fallback:`Sem scripts, o leitor vê isto`,hints:{wiki:`Cole no artigo. Uma vez por wiki, um administrador acrescenta ao MediaWiki:Common.js:`,html:`Cole em qualquer página HTML. O script pode aparecer uma vez só.`,iframe:`Para sites que aceitam iframes. O script é opcional: ajusta a altura e as cores.`,bbcode:`Para fóruns: o resultado em texto fixo.`}},en:{what:`What to embed`,whole:e=>`Whole view: ${e}`,figure:`A figure inside a sentence`,whichFigure:`Figure`,allRanks:`All`,figures:{"perDay.S":`Rank S a day`,"perDay.certificates":`Certificates a day`,"perDay.zeny":`Zeny a day`,"perAttempt.S":`Chance of an S in an attempt, with pity`,pityShare:`Share of S that come by pity`,"pity.after":`The count that guarantees an S`,"ranks.S.certificates":`Certificates for an S`,"ranks.S.zeny":`Zeny for an S`,"share.range":`Reward range`,next:`Time of the next attempt`},form:`Form`,snippet:`Code to paste`,copy:`Copy code`,picture:`Download picture (PNG)`,preview:`Preview`,previewHint:`What you change in the preview goes into the code.`,demo:`See a demo article with every part, in Portuguese`,loading:`Preparing…`,fallback:`Without scripts, a reader sees this`,hints:{wiki:`Paste it into the article. Once for the wiki, an administrator adds to MediaWiki:Common.js:`,html:`Paste it into any HTML page. The script need appear only once.`,iframe:`For sites that allow iframes. The script is optional: it fits the height and the colours.`,bbcode:`For forums: the result as fixed text.`}}},N=[[`wiki`,`MediaWiki`],[`html`,`HTML`],[`iframe`,`iframe`],[`bbcode`,`BBCode`]],P=`figure`;function F({title:e,lines:t,table:n},r){let l=e=>v`<td>${typeof e==`number`?g(r,e,6):e}</td>`;return v`${t.map(e=>v`<p>${e}</p>`)}
    ${n&&v`<div class="scroll" tabindex="0" role="group" aria-label=${e}>
        <table>
          <thead>
            <tr>${n.head.map(e=>v`<th>${e}</th>`)}</tr>
          </thead>
          <tbody>
            ${n.rows.map(e=>v`<tr>${e.map(l)}</tr>`)}
          </tbody>
        </table>
      </div>`}`}async function I(g){let{view:m,viewName:h,lang:_,site:s}=g;if(!m)return;let y=M[_],b=g.gameName===`hunt`,[x,S]=await Promise.all([n(g.scenario(`link`)),b&&E(s)]),C={what:h,rank:``,figure:`perDay.S`},w=`wiki`,T=()=>{let{what:e,rank:t,figure:n}=C;return e===P?{lang:_,scenario:x,figure:n}:{lang:_,scenario:x,view:e,...S,...e===`spawn-maps`&&{rank:t}}},k=new D(g,T()),A=e=>{Object.assign(C,e),C.what===P&&w===`iframe`&&(w=`html`),k.destroy(),k=new D(g,T())},I=()=>m.picture?.().toBlob(e=>e&&u(e,`bingo-book-${h}.png`,`image/png`)),L=async()=>{let e=await k.settled();e&&await d(g,j(w,s,_,e))};g.dialog({title:t[_].embed,closed:()=>k.destroy(),content(){let{embedding:t,element:n,problem:u}=k,d=[h,`payout`,`s-chance`].includes(C.what);return v`${b?v`<div class="fields" .style=${`--field-width:240px`}>
      ${l(g,{name:`embed-what`,label:y.what,value:C.what,choices:[[h,y.whole(g.catalog.title(h,_))],...Object.entries(o.views).map(([e,t])=>[e,t[_]]),[P,y.figure]],change:e=>A({what:e})})}
      ${C.what===`spawn-maps`?e(g,{name:`embed-rank`,label:`Rank`,value:C.rank,choices:[[``,y.allRanks],...c.map(e=>[e,e])],change:e=>A({rank:e})}):a}
      ${C.what===P?l(g,{name:`embed-figure`,label:y.whichFigure,value:C.figure,choices:Object.entries(y.figures),change:e=>A({figure:e})}):a}
    </div>`:a}
        ${e(g,{label:y.form,hideLabel:!0,value:w,choices:N.filter(([e])=>e!==`iframe`||C.what!==P),change(e){w=e}})}
        <p class="hint">
          ${y.hints[w]}
          ${w===`wiki`?v`<code>mw.loader.load("${O(s)}");</code>`:a}
        </p>
        ${(e=>v`<label class="field"
        ><span class="label">${y.snippet}</span>
        <textarea
          class="code"
          rows="5"
          readonly
          data-field=${e?`snippet`:a}
          placeholder=${k.problem?``:y.loading}
          .value=${e??``}
          @focus=${i}
        ></textarea>
      </label>
      <div class="row">
        ${r(g,{label:y.copy,icon:`copy`,kind:`primary`,disabled:!e,press:()=>L().catch(g.fail)})}
        ${m.picture&&C.what===h?r(g,{name:`picture`,label:y.picture,icon:`save`,press:I}):a}
      </div>`)(t&&j(w,s,_,t))}
        ${f(s)?v`<p class="note">${p[_].local}</p>`:a}
        <h3>${y.preview}</h3>
        ${u?v`<p class="note error" role="alert">${u}</p>`:a}
        ${d?v`<p class="hint">${y.previewHint}</p>`:a} ${n}
        ${t&&w!==`iframe`?v`<h3>${y.fallback}</h3>
                <div class="card">
                  ${`summary`in t?F(t.summary,_):t.figureText}
                </div>`:a}
        ${b?v`<p><a href="${s.href}pkg/demo.html" target="_blank">${y.demo}</a></p>`:a}`}})}export{I as openEmbedDialog};