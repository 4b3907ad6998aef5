import{M as e,N as t,Rt as u,Vt as l,g,k as m,x}from"./games-djyccypu.js";import{t as s}from"./chips-gyrp6rr7.js";import{t as c}from"./transfer-bjvo55jr.js";import{r}from"./reason-bbp71wg1.js";import{n,r as d,t as f}from"./marks-bmcpmgrd.js";import{t as p}from"./places-fdpwdk61.js";import{a}from"./state-nsvb2bn1.js";import{v,y}from"./shape-g6zrmjz5.js";import{i}from"./figures-hmtqzdqh.js";var h=`.wall{--columns:minmax(0, 380px) minmax(0, 1fr)}.actions .button{flex:auto}.poster{--card:#f6e7bf;--ink:#2f2012;--rank-c:#336b3b;--rank-b:#23609c;--rank-a:#7a3f9e;--rank-s:#b0261a;background:var(--card);width:min(380px,100%);color:var(--ink);font-family:var(--serif);text-align:center;outline-offset:-12px;outline:3px double #2f201299;gap:8px;margin-inline:auto;padding:30px 24px 22px;display:grid;position:relative;box-shadow:inset 0 0 46px #a9752c66,0 2px 8px #0004}.dark .poster{--card:#dcc799}.poster:before{content:"";z-index:1;background:radial-gradient(circle at 35% 30%,#d9644f,#7c1a10);border-radius:50%;width:14px;height:14px;position:absolute;top:5px;left:calc(50% - 7px);box-shadow:0 2px 2px #0006}.ribbon,.poster dt{font:600 11px / 1.4 var(--sans);letter-spacing:1.5px;text-transform:uppercase}.poster h3{text-transform:uppercase;font-size:clamp(30px,10.5cqw,42px);line-height:1}.portrait{border:2px solid;position:relative}.portrait svg{display:block}.portrait .seal{--size:66px;outline:2px solid var(--card);outline-offset:-7px;position:absolute;bottom:-8px;right:-8px;rotate:-9deg}.vacant .portrait svg{opacity:.15}.alias{font-size:23px;font-weight:700;line-height:1.15}.poster dl{grid-template-columns:1fr 1fr;gap:8px;display:grid}.poster dl div:last-child{border-block:1px solid;grid-column:1/3;padding:6px 0}.poster dd{overflow-wrap:anywhere;font-size:18px;font-weight:700}.small-print{font:12px / 1.3 var(--sans)}.navi{background:var(--sunken);-webkit-user-select:all;user-select:all;border-radius:6px;padding:8px 10px}.bounty{--size:32px;font:700 16px / 1.15 var(--serif);align-items:center;gap:10px;display:flex}.ranks td .hint{white-space:nowrap}.ranks thead{clip-path:inset(50%);width:1px;display:block;position:absolute;overflow:hidden}.ranks tbody tr{border-top:1px solid var(--line);grid-template-columns:1fr 1fr;gap:6px;padding:12px 0;display:grid}.ranks tbody :is(th,td){border:0;padding:0}.ranks tbody :is(th,td:nth-child(n+4)){grid-column:1/3}.ranks td:before{content:attr(data-label);color:var(--muted);font-size:12px;font-weight:600;display:block}@container (width>=1100px){.ranks tbody tr{grid-template-columns:1.5fr .9fr 1.1fr 1.1fr;gap:8px 12px}.ranks tbody :is(th,td:nth-child(4)){grid-column:auto}.ranks tbody td:nth-child(5){grid-column:1/5}}`;const _={"pt-BR":{portrait:`Retrato falado: um ninja de chapéu de palha, com o rosto coberto`,danger:`Periculosidade`,lastSeen:`Visto em`,reward:`Recompensa`,notLive:`Este cartaz vem da caçada simulada nesta página, e não do servidor.`,nextAttempt:e=>`Próxima tentativa simulada: ${e}`,whereToLook:`Onde procurar`,toHunt:`Ir à caçada`,place:`O mural no jogo`,placeText:`O NPC Bingo Book fica em academia (29, 112). Ele diz se há um Nukenin vivo, o rank e o mapa, mas não as coordenadas.`,copyNavi:`Copiar`,ranks:`Os quatro ranks`,head:[`Rank`,`Classificação`,`Periculosidade`,`Chance`,`Certificados`,`Zeny`,`Mapas`],chance:`Chance`,perAttempt:`por tentativa`,chanceNote:`A chance por tentativa não é publicada: depende de como se lê o sorteio.`,item:`O certificado é o Certificado de Missão Ninja, item 671.`,tipsTitle:`Dicas`,tips:[`O Rank S é o mais difícil, e o que mais paga.`,`Um grupo ajuda a vencer, mas divide a recompensa.`,`Fique de olho nos anúncios globais.`,`Perdeu o anúncio? O mural sempre mostra o rank e o mapa do alvo vivo.`]},en:{portrait:`A sketch: a ninja in a straw hat, face covered`,danger:`Danger`,lastSeen:`Seen on`,reward:`Reward`,notLive:`This poster comes from the hunt simulated on this page, not from the server.`,nextAttempt:e=>`Next simulated attempt: ${e}`,whereToLook:`Where to look`,toHunt:`Go to the hunt`,place:`The mural in the game`,placeText:`The Bingo Book NPC stands at academia (29, 112). It says if a Nukenin is alive, with its rank and map, but no coordinates.`,copyNavi:`Copy`,ranks:`The four ranks`,head:[`Rank`,`Class`,`Danger`,`Chance`,`Certificates`,`Zeny`,`Maps`],chance:`Chance`,perAttempt:`an attempt`,chanceNote:`The chance in one attempt is not published: it depends on how the draw is read.`,item:`The certificate is the Certificado de Missão Ninja, item 671.`,tipsTitle:`Tips`,tips:[`Rank S is the toughest, and pays the most.`,`A party makes winning easier, but splits the reward.`,`Keep an eye on the server-wide announcements.`,`Missed the announcement? The mural always shows the living target's rank and map.`]}},b=`/navi academia 29/112`;function o(o){let{host:S}=o,C=e=>p(S,`maps`,{map:e}),w=e=>`${t(S.lang,o.facts.rules.ranks[e].chance,2)}%`,T=e=>{let[t,u]=[_[S.lang],v[S.lang]],{rules:g,chances:x}=o.facts;return l`<tr role="row" class="rank-${e}">
      <th role="rowheader" scope="row">
        <div class="bounty">
          ${y(e)}
          <div>${u.classes[e]}</div>
        </div>
      </th>
      <td role="cell" data-label=${t.danger}>${u.dangers[e]}</td>
      <td role="cell" data-label=${t.chance}>
        ${w(e)} ${f(o,`ranks.${e}.chance`)}<br /><span class="hint"
          >${m(S.lang,x[e],2)} ${t.perAttempt}*</span
        >
      </td>
      <td role="cell" data-label=${t.reward}>
        ${r(S.lang,g.ranks[e])} ${d(o,e)}
      </td>
      <td role="cell" data-label=${t.head[6]}>
        ${s(g.ranks[e].maps.map(e=>({label:e,press:()=>C(e)})))}
        ${f(o,`ranks.${e}.maps`)}
      </td>
    </tr>`};return{styles:[h],render(){let t=_[S.lang],m=o.hunt.mural(),s=[t.head[1],t.danger,t.chance,t.reward,t.head[6]];return l`<div class="columns wall">
        <div class="stack">
          ${function(t){let{host:g,hunt:m,facts:x}=t,[s,c]=[_[g.lang],v[g.lang]],n=m.mural(),f=(e,t)=>l`<div>
      <dt>${e}</dt>
      <dd>${t}</dd>
    </div>`,p=n.alive?l`<p class="alias">${c.classes[n.rank]}</p>
        <dl>
          ${f(s.danger,c.dangers[n.rank])}${f(s.lastSeen,n.map)}
          ${f(s.reward,(e=>l`${r(g.lang,x.rules.ranks[e])} ${d(t,e)}`)(n.rank))}
        </dl>`:l`<p class="alias">${c.nobodyAlive}</p>
        <p>${s.nextAttempt(e(m.nextAttempt))}</p>`;return l`<article class="poster ${n.alive?`rank-${n.rank}`:`vacant`}">
    <p class="ribbon">Bingo Book · ${c.simulation}</p>
    <h3>${n.alive?c.wanted:c.quiet}</h3>
    <div class="portrait">${i(s.portrait)}${n.alive?y(n.rank):u}</div>
    ${p}
    <p class="small-print">${s.notLive}</p>
  </article>`}(o)}
          <div class="row actions">
            ${m.alive?g(S,{label:t.whereToLook,icon:`map`,press:()=>C(m.map)}):u}
            ${g(S,{label:t.toHunt,icon:`blade`,kind:`primary`,press:()=>p(S,`hunt`)})}
          </div>
          <section class="card">
            <h3>${t.place} ${x(S,`published`)}</h3>
            <p>${t.placeText}</p>
            <div class="row spread">
              <code class="navi">${b}</code>${g(S,{name:`copy-navi`,label:t.copyNavi,icon:`copy`,press:()=>c(S,b)})}
            </div>
          </section>
        </div>
        <div class="stack">
          <section class="card">
            <h3>${t.ranks} ${x(S,o.facts.changes.ranks?`changed`:`published`)}</h3>
            <table role="table" class="ranks">
              <thead>
                <tr role="row">
                  ${s.map(e=>l`<th role="columnheader" scope="col">${e}</th>`)}
                </tr>
              </thead>
              <tbody>
                ${a.map(T)}
              </tbody>
            </table>
            <p class="hint">* ${t.chanceNote} ${n(o,`draw`)}</p>
            <p class="hint">${t.item}</p>
          </section>
          <section class="card">
            <h3>${t.tipsTitle}</h3>
            <ul class="rule-list">
              ${t.tips.map(e=>l`<li>${e}</li>`)}
            </ul>
          </section>
        </div>
      </div>`},summary(){let[e,t]=[_[S.lang],v[S.lang]],u=a.map(e=>{let{certificates:u,zeny:l,maps:g}=o.facts.rules.ranks[e];return[e,t.classes[e],t.dangers[e],w(e),u,l,g.join(`, `)]});return{title:t.titles.mural,lines:[e.placeText,b],table:{head:e.head,rows:u}}}}}export{o as createView};