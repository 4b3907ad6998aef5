import{X as e,ft as m,lt as n,nn as r,pt as i,rn as a,tt as f}from"./base-EPTTAHUM.js";import{t}from"./chips-K7FZ52SJ.js";import{t as c}from"./transfer-J02ZFWOW.js";import{A as l,et as u,k as d,o,p,s}from"./hunt-NQ30PPRO.js";import{s as h}from"./board-I6TUZECN.js";var g=`.wall{--columns:minmax(0, 380px) minmax(0, 1fr)}.actions .button{flex:auto}.poster{--card:#f6e7bf;--ink:#2f2012;--rank-c:#336b3b;--rank-b:#23609c;--rank-a:#7a3f9e;--rank-s:#b0261a;background:var(--card);width:min(380px,100%);color:var(--ink);font-family:var(--serif);text-align:center;outline-offset:-12px;outline:3px double #2f201299;gap:8px;margin-inline:auto;padding:30px 24px 22px;display:grid;position:relative;box-shadow:inset 0 0 46px #a9752c66,0 2px 8px #0004}.dark .poster{--card:#dcc799}.poster:before{content:"";z-index:1;background:radial-gradient(circle at 35% 30%,#d9644f,#7c1a10);border-radius:50%;width:14px;height:14px;position:absolute;top:5px;left:calc(50% - 7px);box-shadow:0 2px 2px #0006}.ribbon,.poster dt{font:600 11px / 1.4 var(--sans);letter-spacing:1.5px;text-transform:uppercase}.poster h3{text-transform:uppercase;font-size:clamp(30px,10.5cqw,42px);line-height:1}.portrait{border:2px solid;position:relative}.portrait svg{stroke-linejoin:round;stroke-linecap:round;display:block}.portrait .seal{--size:66px;outline:2px solid var(--card);outline-offset:-7px;position:absolute;bottom:-8px;right:-8px;rotate:-9deg}.vacant .portrait svg{opacity:.15}.sun{fill:var(--rank,var(--ink));opacity:.3}.inked{fill:var(--ink)}.blank{fill:var(--card)}.straw{fill:#d2ac62;stroke:var(--ink);stroke-width:2.5px}.weave,.folds{fill:none;stroke:var(--ink)}.folds{stroke:var(--card);opacity:.55}.alias{font-size:23px;font-weight:700;line-height:1.15}.poster dl{grid-template-columns:1fr 1fr;gap:8px;display:grid}.poster dl div:last-child{border-block:1px solid;grid-column:1/3;padding:6px 0}.poster dd{overflow-wrap:anywhere;font-size:18px;font-weight:700}.small-print{font:12px / 1.3 var(--sans)}.navi{background:var(--sunken);-webkit-user-select:all;user-select:all;border-radius:6px;padding:8px 10px}.bounty{--size:32px;font:700 16px / 1.15 var(--serif);align-items:center;gap:10px;display:flex}.ranks td .hint{white-space:nowrap}.ranks thead{clip-path:inset(50%);width:1px;display:block;position:absolute;overflow:hidden}.ranks tbody tr{border-top:1px solid var(--line);grid-template-columns:1fr 1fr;gap:6px;padding:12px 0;display:grid}.ranks tbody :is(th,td){border:0;padding:0}.ranks tbody :is(th,td:nth-child(n+4)){grid-column:1/3}.ranks td:before{content:attr(data-label);color:var(--muted);font-size:12px;font-weight:600;display:block}@container (width>=1100px){.ranks tbody tr{grid-template-columns:1.5fr .9fr 1.1fr 1.1fr;gap:8px 12px}.ranks tbody :is(th,td:nth-child(4)){grid-column:auto}.ranks tbody td:nth-child(5){grid-column:1/5}}`;const _={"pt-BR":{wanted:`Procurado`,quiet:`Sem alvo`,portrait:`Retrato falado: um ninja de chapéu de palha, com o rosto coberto`,danger:`Periculosidade`,lastSeen:`Visto em`,reward:`Recompensa`,notLive:`Este cartaz vem da caçada simulada nesta página, e não do servidor.`,nextAttempt:e=>`Próxima tentativa simulada: ${e}`,whereToLook:`Onde procurar`,toHunt:`Ir à caçada`,place:`O mural no jogo`,placeText:`O NPC Bingo Book fica em academia (29, 112). Ele diz se há um Nukenin vivo, o rank e o mapa, mas não as coordenadas.`,copyNavi:`Copiar`,ranks:`Os quatro ranks`,head:[`Rank`,`Classificação`,`Periculosidade`,`Chance`,`Certificados`,`Zeny`,`Mapas`],chance:`Chance`,perAttempt:`por tentativa`,chanceNote:`A chance por tentativa não é publicada: depende de como se lê o sorteio.`,item:`O certificado é o Certificado de Missão Ninja, item 671.`,tipsTitle:`Dicas`,tips:[`O Rank S é o mais difícil, e o que mais paga.`,`Um grupo ajuda a vencer, mas divide a recompensa.`,`Fique de olho nos anúncios globais.`,`Perdeu o anúncio? O mural sempre mostra o rank e o mapa do alvo vivo.`]},en:{wanted:`Wanted`,quiet:`No target`,portrait:`A sketch: a ninja in a straw hat, face covered`,danger:`Danger`,lastSeen:`Seen on`,reward:`Reward`,notLive:`This poster comes from the hunt simulated on this page, not from the server.`,nextAttempt:e=>`Next simulated attempt: ${e}`,whereToLook:`Where to look`,toHunt:`Go to the hunt`,place:`The mural in the game`,placeText:`The Bingo Book NPC stands at academia (29, 112). It says if a Nukenin is alive, with its rank and map, but no coordinates.`,copyNavi:`Copy`,ranks:`The four ranks`,head:[`Rank`,`Class`,`Danger`,`Chance`,`Certificates`,`Zeny`,`Maps`],chance:`Chance`,perAttempt:`an attempt`,chanceNote:`The chance in one attempt is not published: it depends on how the draw is read.`,item:`The certificate is the Certificado de Missão Ninja, item 671.`,tipsTitle:`Tips`,tips:[`Rank S is the toughest, and pays the most.`,`A party makes winning easier, but splits the reward.`,`Keep an eye on the server-wide announcements.`,`Missed the announcement? The mural always shows the living target's rank and map.`]}},v=`/navi academia 29/112`;function y(y){let{host:b}=y,x=e=>{y.viewState.maps={map:e},b.show(`maps`)},S=e=>`${i(b.lang,y.facts.rules.ranks[e].chance,2)}%`,C=e=>{let[m,r]=[_[b.lang],d[b.lang]],{rules:i,chances:f}=y.facts;return a`<tr role="row" class="rank-${e}">
      <th role="rowheader" scope="row">
        <div class="bounty">
          ${l(e)}
          <div>${r.classes[e]}</div>
        </div>
      </th>
      <td role="cell" data-label=${m.danger}>${r.dangers[e]}</td>
      <td role="cell" data-label=${m.chance}>
        ${S(e)} ${o(y,`ranks.${e}.chance`)}<br /><span class="hint"
          >${n(b.lang,f[e],2)} ${m.perAttempt}*</span
        >
      </td>
      <td role="cell" data-label=${m.reward}>
        ${p(b.lang,i.ranks[e])} ${h(y,e)}
      </td>
      <td role="cell" data-label=${m.head[6]}>
        ${t(i.ranks[e].maps.map(e=>({label:e,press:()=>x(e)})))}
        ${o(y,`ranks.${e}.maps`)}
      </td>
    </tr>`};return{styles:[g],render(){let n=_[b.lang],i=y.hunt.mural(),t=[n.head[1],n.danger,n.chance,n.reward,n.head[6]];return a`<div class="columns wall">
        <div class="stack">
          ${function(e){let{host:n,hunt:i,facts:f}=e,[t,c]=[_[n.lang],d[n.lang]],u=i.mural(),o=(e,m)=>a`<div>
      <dt>${e}</dt>
      <dd>${m}</dd>
    </div>`,s=u.alive?a`<p class="alias">${c.classes[u.rank]}</p>
        <dl>
          ${o(t.danger,c.dangers[u.rank])}${o(t.lastSeen,u.map)}
          ${o(t.reward,(m=>a`${p(n.lang,f.rules.ranks[m])} ${h(e,m)}`)(u.rank))}
        </dl>`:a`<p class="alias">${c.nobodyAlive}</p>
        <p>${t.nextAttempt(m(i.nextAttempt))}</p>`;return a`<article class="poster ${u.alive?`rank-${u.rank}`:`vacant`}">
    <p class="ribbon">Bingo Book · ${c.simulation}</p>
    <h3>${u.alive?t.wanted:t.quiet}</h3>
    <div class="portrait">${(e=>a`<svg viewBox="0 0 200 150" role="img" aria-label=${e}>
    <circle class="sun" cx="100" cy="68" r="56"></circle>
    <path class="inked" d="M24 150c4-22 22-31 46-36l4-12h52l4 12c24 5 42 14 46 36z"></path>
    <path class="inked" d="M68 62h64v26c0 16-16 30-32 30S68 104 68 88z"></path>
    <path class="inked" d="M128 100c16-6 26 2 44-8-6 12-18 14-26 14 10 2 18 8 30 6-14 10-32 4-48-2z"></path>
    <path class="blank" d="M73 74h54v10c-10 4-20 1-27-2-7 3-17 6-27 2z"></path>
    <path class="inked" d="M78 76l17 4c-6 4-14 3-17-4zM122 76l-17 4c6 4 14 3 17-4z"></path>
    <path class="straw" d="M100 16L20 64c24 10 136 10 160 0z"></path>
    <path
      class="weave"
      d="M100 16L48 69M100 16L76 71M100 16v55M100 16l24 55M100 16l52 53M60 40c20 6 60 6 80 0"
    ></path>
    <path class="folds" d="M72 116l40 34M128 116l-24 20M72 94l50 12M78 106l26 8"></path>
  </svg>`)(t.portrait)}${u.alive?l(u.rank):r}</div>
    ${s}
    <p class="small-print">${t.notLive}</p>
  </article>`}(y)}
          <div class="row actions">
            ${i.alive?e(b,{label:n.whereToLook,icon:`map`,press:()=>x(i.map)}):r}
            ${e(b,{label:n.toHunt,icon:`blade`,kind:`primary`,press:()=>b.show(`hunt`)})}
          </div>
          <section class="card">
            <h3>${n.place} ${f(b,`published`)}</h3>
            <p>${n.placeText}</p>
            <div class="row spread">
              <code class="navi">${v}</code>${e(b,{name:`copy-navi`,label:n.copyNavi,icon:`copy`,press:()=>c(b,v)})}
            </div>
          </section>
        </div>
        <div class="stack">
          <section class="card">
            <h3>${n.ranks} ${f(b,y.facts.changes.ranks?`changed`:`published`)}</h3>
            <table role="table" class="ranks">
              <thead>
                <tr role="row">
                  ${t.map(e=>a`<th role="columnheader" scope="col">${e}</th>`)}
                </tr>
              </thead>
              <tbody>
                ${u.map(C)}
              </tbody>
            </table>
            <p class="hint">* ${n.chanceNote} ${s(y,`draw`)}</p>
            <p class="hint">${n.item}</p>
          </section>
          <section class="card">
            <h3>${n.tipsTitle}</h3>
            <ul class="rule-list">
              ${n.tips.map(e=>a`<li>${e}</li>`)}
            </ul>
          </section>
        </div>
      </div>`},summary(){let[e,m]=[_[b.lang],d[b.lang]],n=u.map(e=>{let{certificates:n,zeny:r,maps:i}=y.facts.rules.ranks[e];return[e,m.classes[e],m.dangers[e],S(e),n,r,i.join(`, `)]});return{title:m.titles.mural,lines:[e.placeText,v],table:{head:e.head,rows:n}}}}}export{y as createView};