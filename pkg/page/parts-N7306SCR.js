import{a as _,c as ce,i as le,l as ue,n as i,o as a,r as o,s,t as c}from"./parts-NBW60PVY.js";import{A,O as e,et as T,f,k,p,r as h,t as g,u}from"./hunt-NQ30PPRO.js";import{n as v,t as y}from"./snapshot-shape-LLM52HFR.js";import{Xt as b,Y,a as S,c as C,ct as w,d,en as E,ft as D,in as O,lt as m,nn as l,pt as j,rn as M,tt as N,ut as ee}from"./base-EPTTAHUM.js";import{t as P}from"./reading-texts-IF9NPLI6.js";const F=`perDay.S, perAttempt.S, pityShare, ranks.S.zeny, share.range, next`,I={"pt-BR":{titles:{ranks:`Ranks e recompensas`,maps:`Mapas de aparição`,payout:`Divisão da recompensa`,next:`Próxima tentativa`,chance:`Chance de um Rank S`},assumed:e=>`Suposto, não publicado. ${e}.`,changedRule:`regra alterada`,badFigure:e=>`A opção figure não aceita "${e}". Exemplos: ${F}.`,badZone:e=>`A opção zone não aceita "${e}". Exemplo: America/Sao_Paulo.`,class:`Classificação`,danger:`Periculosidade`,publishedChance:`Chance publicada`,changedChance:`Chance alterada`,perAttempt:`Por tentativa`,reward:`Recompensa`,attemptNote:e=>`Por tentativa, sem o pity. Em ${e} delas, ninguém aparece.`,maps:`Mapas`,zone:{name:e=>`Fuso: ${e}`,title:`Fuso horário do servidor`,why:`As regras publicadas não dizem em que fuso está o relógio do servidor. Sem outra indicação, supomos o horário de Brasília.`},countdown:(e,t)=>`em ${e?`${e} h `:``}${t} min`,onServer:e=>`${e?`Amanhã`:`Hoje`}, no relógio do servidor`,forReader:e=>`; ${e} no seu`,notConnected:`Pode não aparecer ninguém. A conta usa o relógio do seu aparelho, sem ligação com o servidor.`,schedule:(e,t)=>`Há uma tentativa por hora, das ${e} às ${t}.`,counter:`Contador do pity`,attempt:[`tentativa`,`tentativas`],attempts:`Tentativas`,chance:`Chance`,chanceOfS:`Chance de S`,halfWithin:(e,t)=>`Metade das vezes, o S sai em até ${e}; 9 vezes em 10, em até ${t}.`,mostWithin:e=>`Em pelo menos 9 vezes de 10, o S sai em até ${e}.`,beyondSight:e=>`O S pode levar mais de ${e}.`,unblocked:e=>`São ${e} por dia, se cada Nukenin morrer antes da seguinte.`,field:`O Nukenin, o alcance da recompensa e o grupo. As setas movem o membro em foco. A tabela traz os mesmos dados.`,drag:`Arraste um membro`,member:`Membro`,reason:`Motivo`,partyName:`Caçadores`,nobodyPaid:`Ninguém no alcance: a recompensa se perde.`},en:{titles:{ranks:`Ranks and rewards`,maps:`Spawn maps`,payout:`Reward split`,next:`Next attempt`,chance:`Chance of a Rank S`},assumed:e=>`Assumed, not published. ${e}.`,changedRule:`changed rule`,badFigure:e=>`The option figure does not take "${e}". Examples: ${F}.`,badZone:e=>`The option zone does not take "${e}". Example: America/Sao_Paulo.`,class:`Class`,danger:`Danger`,publishedChance:`Published chance`,changedChance:`Changed chance`,perAttempt:`In one attempt`,reward:`Reward`,attemptNote:e=>`In one attempt, without pity. In ${e} of them, nobody appears.`,maps:`Maps`,zone:{name:e=>`Time zone: ${e}`,title:`The server's time zone`,why:`The published rules do not say which time zone the server's clock is in. Unless told otherwise, we assume Brasília time.`},countdown:(e,t)=>`in ${e?`${e} h `:``}${t} min`,onServer:e=>`${e?`Tomorrow`:`Today`}, on the server's clock`,forReader:e=>`; ${e} on yours`,notConnected:`Nobody may appear. This reads your device's clock, and is not connected to the server.`,schedule:(e,t)=>`There is one attempt an hour, from ${e} to ${t}.`,counter:`Pity counter`,attempt:[`attempt`,`attempts`],attempts:`Attempts`,chance:`Chance`,chanceOfS:`Chance of S`,halfWithin:(e,t)=>`Half the time, the S comes within ${e}; 9 times in 10, within ${t}.`,mostWithin:e=>`At least 9 times in 10, the S comes within ${e}.`,beyondSight:e=>`The S may take more than ${e}.`,unblocked:e=>`A day has ${e}, if each Nukenin dies before the next.`,field:`The Nukenin, the reward's range and the party. Arrows move the focused member. The table holds the same data.`,drag:`Drag a member`,member:`Member`,reason:`Reason`,partyName:`Hunters`,nobodyPaid:`Nobody is in range: the reward is lost.`}};function L(e,t,{facts:n,options:r}){if(e===`zone`){let{zone:e}=I[t];return{...e,name:e.name(r.zone??`Brasília`)}}let{titles:i,why:a}=P[t],o=u(t,n.rules,e);return{name:e===`pity`?`Pity: ${o.toLowerCase()}`:o,title:i[e],why:a[e]}}function R(e,t){let n=t.zone,r=Date.now(),a=function(e,t){try{return ue(t,e)}catch(t){throw e?E(I,t=>t.badZone(e.slice(0,40))):t}}(n,r),o=i(a,e.changes),s=ce(o,n);return{at:o,isTomorrow:Math.floor(o/1440)>Math.floor(a/1440),date:s,minutesLeft:Math.ceil((s.getTime()-r)/6e4)}}function z(e){let t,n=()=>{t=setTimeout(()=>{n(),e()},6e4-Date.now()%6e4)};return n(),document.addEventListener(`visibilitychange`,e),()=>{clearTimeout(t),document.removeEventListener(`visibilitychange`,e)}}const B=({changes:e})=>Object.keys(e).length>0,V=e=>B(e)?{rules:JSON.stringify(e.changes)}:{};function H(e,t,n){let r=n=>{let{name:r,title:i,why:a}=L(n,e.lang,t);return M`<span>${r} ${Y(e,i,()=>M`<p>${a}</p>
        <p><strong>${r}.</strong></p>`)}</span>`},i=B(t.facts)?M`<span class="mark changed">${k[e.lang].changedRules}</span>`:l;return i===l&&n.length===0?l:M`<p class="hint basis">${i}${n.map(r)}</p>`}function U(e,t,n){let r=n.map(n=>L(n,e,t).name);return[...r.length>0?[I[e].assumed(r.join(`; `))]:[],...B(t.facts)?[k[e].changedNote]:[]]}function W(e,t){return t.split(`.`).reduce((e,t)=>e instanceof Object&&Object.hasOwn(e,t)?e[t]:void 0,e)}function G(e,t,{facts:n,options:r}){if(e===`next`)return{text:D(R(n,r).at),assumptions:[`zone`,`schedule`],isChanged:n.changes.schedule!==void 0};let i=/^(perDay\.|perAttempt\.|pityShare$)/.test(e),a=W(i?_({rules:n.changes}):n.rules,e);if(typeof a!=`number`)throw E(I,t=>t.badFigure(e.slice(0,40)));if(i){let r=e.startsWith(`perDay`);return{text:r?function(e,t){return t>0&&t<.01?t.toLocaleString(e,{maximumSignificantDigits:2}):j(e,t,t>=100?0:2)}(t,a):m(t,a),assumptions:r?[`draw`,`pity`,`schedule`]:[`draw`,`pity`],isChanged:B(n)}}return{text:j(t,a,2,!e.endsWith(`.mobId`))+(e.endsWith(`.chance`)?`%`:``),assumptions:e===`schedule.lastHour`?[`schedule`]:[],isChanged:W(n.changes,e)!==void 0}}const K=e=>Object.assign(document.createElement(`small`),{textContent:e});var q=`.part{overflow-wrap:break-word;flex-direction:column;gap:6px;line-height:1.3;display:flex}.part table{font-size:max(13px,.9em)}.part th,.part td{padding:5px 0 5px 8px}.part th:first-child{padding-left:0}.part thead th{background:0 0;position:static}.part thead small{font-size:inherit}.part small{color:var(--muted);font-size:max(12px,.85em);font-weight:400;display:block}.part abbr{text-decoration:none}.part .hint{font-size:12px}.basis{flex-wrap:wrap;align-items:center;gap:6px 10px;display:flex}.named{align-items:center;gap:8px;display:flex}@container (width<=399px){.part table{font-size:13px}}@container (width<=319px){.named>div{overflow-wrap:anywhere}.part table{--size:20px;font-size:12px}.part thead th{font-size:11px}.part td.number small{white-space:normal}}.rank-maps{--size:20px;font-size:max(13px,.9em)}.rank-maps ul{grid-template-columns:repeat(auto-fill,minmax(6em,1fr));column-gap:6px;padding-left:28px;list-style:none;display:grid}.rank-maps a{line-height:24px;text-decoration:none;display:block}.rank-maps a:hover{text-decoration:underline}.next{align-items:center;gap:12px;display:flex}.next time{border:1px solid var(--line);border-radius:var(--radius);background:var(--sunken);font-variant-numeric:tabular-nums;padding:2px 10px;font-size:1.7em;font-weight:700}.countdown{white-space:nowrap}.counter{font-variant-numeric:tabular-nums;display:grid}.counter input{height:32px;accent-color:var(--rank-s);touch-action:pan-y}.chart{color:var(--muted);grid-template:110px 16px/auto minmax(0,1fr);column-gap:6px;margin:6px 4px 0 0;font-size:11px;display:grid}.chart svg{width:100%;height:100%;fill:var(--rank-s);overflow:visible}.chart .rules{stroke:var(--line);vector-effect:non-scaling-stroke}.levels{text-align:right;align-content:space-between;margin-block:-7px;display:grid}.ticks{grid-column:2;position:relative}.ticks span{position:absolute;top:2px;translate:-50%}.part .within :is(th,td){padding-inline:0}.within th{color:var(--muted);font-weight:400}.within td{width:19%;font-size:13px;font-weight:700}`;const J=({rank:e})=>e?b(`rank`,e.replace(/^rank\s*/i,``),T):void 0,x={x:150,y:150};function X({facts:e,options:t},n){let{ranks:r}=e.rules,[i]=t.map?a(`- 0,0`,t.map):[],o=J(t)??T.find(e=>r[e].maps.includes(i?.map??``))??`S`,s=i?.map??r[o].maps.at(-1)??``,c=a(t.members??`Ana 139,161; Beto 160,162; Caio 138,140; Duda 171,145`,s),A={name:I[n].partyName,members:c};return{rank:o,death:{map:s,...x},killer:c[0]?.name??``,party:A,solo:!1}}function te({rank:e,death:t,party:n},{facts:r}){return{rank:e,map:t.map,members:n.members.map(({name:e,x:n,y:r,map:i,online:a})=>[e,`${n},${r}`,i!==t.map&&i,a===!1&&`offline`].filter(Boolean).join(` `)).join(`; `),...V(r)}}function ne(e,{rank:t,death:n,party:r}){let i=r.members.map(({name:e,x:t,y:n,map:r,online:i})=>[e,t,n,r,i!==!1]),{own:a}=e,o=a?.spots.map(([e,...t])=>[Array.isArray(e)?0:e,...t]),s=[t,n.map,n.x,n.y];return{...e,split:s,stage:`split`,members:i,...a&&{own:{...a,spots:o}}}}const[re,ie]=[7,64];var ae=class{canvas;#e;#t;#n;constructor(e,t,n,r){this.#e=e,this.#t=t,this.#n=n,this.canvas=new C(e,{home:e=>e.centre(n.death,this.#r),movePin:(e,t)=>r(Number(e),this.#i(t))})}render(e,t){let{lang:n,dark:r}=this.#e,{rank:i,death:a}=this.#n;this.canvas.aimNow();let o={key:``,paint:(e,t)=>{this.#a(e,t),h(e,t,a,this.#t.rangeOutline,g(r).range)}},s=e=>{let{index:t,member:r,share:i}=e;return{...this.#i(r),id:String(t),label:`${t+1} ${r.name}, ${r.x}, ${r.y}: ${f(n,e)}`,className:`member ${i.status}`,tagWidth:Math.min(ie,re*r.name.length),content:M`<b class="badge">${t+1}</b> <bdi class="tag">${r.name}</bdi>`}},c={...a,id:`nukenin`,label:i,className:`fixed`,content:``};return this.canvas.render({columns:32768,rows:32768,label:I[n].field,layers:[o],pins:[c,...e.filter(({member:e})=>e.map===a.map).map(s)],overlay:M`<div class="target">${A(i)}</div>
        <span class="prompt">${t}</span>`})}get#r(){return Math.max(6,this.#t.rules.share.range*1.25)}#i({x:e,y:t}){let{camera:n}=this.canvas,{death:r}=this.#n,i=Math.min(n.width,n.height)/(2*this.#r+1);if(i===0)return{x:e,y:t};let a=(e,t,n)=>{let r=Math.max(this.#t.rules.share.range+1,Math.floor((n/2-14)/i));return Math.max(t-r,Math.min(t+r,e))};return{x:a(e,r.x,n.width),y:a(t,r.y,n.height)}}#a(e,t){let n=5*t.scale;if(!(n<6)){e.fillStyle=`#88888826`;for(let r=t.width/2%n;r<t.width;r+=n)e.fillRect(Math.round(r),0,1,t.height);for(let r=t.height/2%n;r<t.height;r+=n)e.fillRect(0,Math.round(r),t.width,1)}}};const[oe,Z]=[15,90];function Q(e,t){return e.findIndex(e=>e>=t)+1||void 0}const se={ranks:function(e,t){let{lang:n}=e,[r,i]=[I[n],k[n]],{rules:a,chances:o,changes:s,missChance:c}=t.facts,_=e=>`${j(n,a.ranks[e].chance,2)}%`,f=e=>m(n,o[e],2),p=T.some(e=>s.ranks?.[e]?.chance!==void 0)?r.changedChance:r.publishedChance,h=r.attemptNote(m(n,c,2)),g=t=>{let{certificates:r,zeny:o}=a.ranks[t],c=s.ranks?.[t],T=(c?.chance??c?.certificates??c?.zeny)!==void 0;return M`<tr>
      <th scope="row">
        <div class="named">
          ${A(t)}
          <div>
            ${i.classes[t]} ${T?N(e,`changed`):l}
            <small>${i.dangers[t]}</small>
          </div>
        </div>
      </th>
      <td class="number"><b>${_(t)}</b><small>${f(t)}*</small></td>
      <td class="number">
        <b>${j(n,r)}</b> <abbr title=${i.certificates}>cert.</abbr>
        <small>${j(n,o)} zeny</small>
      </td>
    </tr>`};return{styles:[q],opens:`mural`,options:()=>V(t.facts),render:()=>M`<div class="part">
        <table>
          <thead>
            <tr>
              <th scope="col">Rank<small>${r.danger}</small></th>
              <th scope="col" class="number">${p}</th>
              <th scope="col" class="number">${r.reward}</th>
            </tr>
          </thead>
          <tbody>
            ${T.map(g)}
          </tbody>
        </table>
        <p class="hint">* ${h}</p>
        ${H(e,t,[`draw`])}
      </div>`,summary:()=>({title:r.titles.ranks,lines:[`* ${h}`,...U(n,t,[`draw`])],table:{head:[`Rank`,r.class,r.danger,p,`${r.perAttempt}*`,i.certificates,`Zeny`],rows:T.map(e=>{let{certificates:t,zeny:n}=a.ranks[e];return[e,i.classes[e],i.dangers[e],_(e),f(e),t,n]})}})}},"spawn-maps":function(e,t){let n=I[e.lang],{rules:r,changes:i}=t.facts,a=J(t.options),o=a?[a]:T,s=(n,r)=>{let i=new URLSearchParams({view:`maps`,rank:n,map:r,...V(t.facts)});return M`<li><a href="${e.site.href}index.html?${i}" target="_blank" rel="noopener">${r}</a></li>`},c=t=>M`<div class="rank-maps">
      <p class="named">
        ${A(t)} <b>${k[e.lang].classes[t]}</b>
        ${i.ranks?.[t]?.maps?N(e,`changed`):l}
      </p>
      <ul aria-label="Rank ${t}">
        ${r.ranks[t].maps.map(e=>s(t,e))}
      </ul>
    </div>`;return{styles:[q],opens:`maps`,options:()=>({...a&&{rank:a},...V(t.facts)}),render:()=>M`<div class="part">${o.map(c)}${H(e,t,[])}</div>`,summary:()=>({title:n.titles.maps,lines:U(e.lang,t,[]),table:{head:[`Rank`,n.maps],rows:o.map(e=>[e,r.ranks[e].maps.join(`, `)])}})}},payout:function(e,t){let{lang:n}=e,[r,i]=[I[n],k[n]],{facts:a,saved:o}=t,s=({rank:e,death:t,killer:n,party:r,solo:i})=>{let{shares:o,reasons:s}=le({rank:e,death:t,killer:n,rules:a.changes,...!i&&{party:r}});return o.map((e,t)=>{let a=i?r.members.findIndex(({name:e})=>e===n):t;return{index:a,member:r.members[a],share:e,reason:s[t]}})},c=o===void 0?X(t,n):function(e){let t=y(e),n=v(t);return{...t[t.stage],party:n,killer:n.members[t.killer]?.name??``,solo:t.solo}}(o),A=s(c),_=`Rank ${c.rank}: ${p(n,a.rules.ranks[c.rank])}`,T=new ae(e,a,c,(t,r)=>{let{members:i}=c.party,a=i.with(t,{...i[t],...r}),o={...c,party:{...c.party,members:a}};A=s(o),c=o;let _=A.find(e=>e.index===t);_&&e.announce(`${_.member.name}: ${f(n,_)}`),e.changed()}),h=e=>M`<tr class="share ${e.share.status}">
      <th scope="row">
        <div class="named">
          <b class="badge">${e.index+1}</b>
          <div><bdi class="name">${e.member.name}</bdi><small class="reason">${f(n,e)}</small></div>
        </div>
      </th>
      <td class="number certificates">${j(n,e.share.certificates)}</td>
      <td class="number zeny">${j(n,e.share.zeny)}</td>
    </tr>`;return{styles:[d,q,`.payout{--map-height:190px;grid-template-columns:minmax(0,1fr);align-items:start;gap:2px 16px;display:grid}@container (width>=560px){.payout{--map-height:240px;grid-template-columns:minmax(0,1fr) minmax(0,1.1fr)}}.payout .map{border-color:var(--line)}.payout .map-surface{cursor:default}.payout .pin.fixed,.payout .map-tools{display:none}.payout .target,.payout .prompt{pointer-events:none;position:absolute}.payout .target{--size:18px;place-items:center;display:grid;inset:0}.payout .prompt{z-index:-1;max-width:22%;color:var(--muted);font-size:11px;line-height:1.2;top:4px;left:6px}.payout .badge{border:2px dashed var(--muted);background:var(--card);width:20px;height:20px;color:var(--muted);border-radius:50%;flex:none;place-items:center;font-size:11px;line-height:1;display:grid}.payout .paid .badge{background:var(--good);color:var(--card);border:0}.payout .tag{text-overflow:ellipsis;white-space:nowrap;pointer-events:none;max-width:64px;font-size:11px;line-height:1.2;position:absolute;top:25px;overflow:hidden}.payout .tag-above .tag{top:-8px}.payout table{table-layout:fixed}.payout thead th:nth-child(2){width:3.6em}.payout thead th:nth-child(3){width:6em}.payout :is(th,td){padding-block:2px;line-height:1.2}.payout .name{overflow-wrap:anywhere}.payout .certificates{font-weight:700}.payout .share:not(.paid) .reason{color:var(--bad)}`],opens:`split`,options:()=>o===void 0?te(c,t):void 0,snapshot:()=>o===void 0?void 0:ne(o,c),render(){let n=A.every(({share:e})=>e.status!==`paid`);return M`<div class="part">
        <div class="payout">
          ${T.render(A,n?r.nobodyPaid:r.drag)}
          <table>
            <thead>
              <tr>
                <th scope="col">${r.member}</th>
                <th scope="col" class="number"><abbr title=${i.certificates}>Cert.</abbr></th>
                <th scope="col" class="number">Zeny</th>
              </tr>
            </thead>
            <tbody>
              ${A.map(h)}
            </tbody>
          </table>
        </div>
        <p class="hint">${_}</p>
        ${H(e,t,[`metric`])}
      </div>`},rendered:()=>T.canvas.rendered(),summary:()=>({title:r.titles.payout,lines:[_,...U(n,t,[`metric`])],table:{head:[r.member,i.certificates,`Zeny`,r.reason],rows:A.map(e=>[e.member.name,e.share.certificates,e.share.zeny,f(n,e)])}}),destroy:()=>T.canvas.destroy()}},next:function(e,t){let n=I[e.lang],{facts:r,options:i}=t;R(r,i);let{firstHour:a,lastHour:o,minute:s}=r.rules.schedule,c=n.schedule(D(a*60+s),D(o*60+s));return{styles:[q],opens:`odds`,options:()=>({...i.zone&&{zone:i.zone},...V(r)}),render(){let{at:a,isTomorrow:o,date:s,minutesLeft:c}=R(r,i),A=D(s.getHours()*60+s.getMinutes()),_=n.countdown(Math.floor(c/60),c%60);return M`<div class="part">
        <div class="next">
          <time datetime=${s.toISOString()}>${D(a)}</time>
          <p>
            ${n.titles.next} <b class="countdown" role="timer">${_}</b>
            <small>
              ${n.onServer(o)}${A===D(a)?l:n.forReader(A)}
            </small>
          </p>
        </div>
        <p class="hint">${n.notConnected}</p>
        ${H(e,t,[`zone`,`schedule`])}
      </div>`},summary:()=>({title:n.titles.next,lines:[c,...U(e.lang,t,[`zone`,`schedule`])]}),destroy:z(e.update)}},"s-chance":function(e,t){let{lang:n}=e,r=I[n],{facts:i,options:a}=t,o=i.rules.pity.after,s=e=>_({pity:e,rules:i.changes}).attemptsToS,c=a.pity?w(a.pity):0,A=new S,T=()=>A.get([c],()=>s(c));T();let f=e=>T()[e-1]??T().at(-1)??0,k=Q(s(0),.99)??Z,p=Math.min(Z,Math.max(oe,5*Math.ceil(k/5))),h=[...new Set([1,5,i.attemptsADay,2*i.attemptsADay])].sort((e,t)=>e-t),g=e=>ee(n,e,...r.attempt),u=()=>{let[e,t]=[Q(T(),.5),Q(T(),.9)];return!e||!t?r.beyondSight(g(T().length)):e===t?r.mostWithin(g(t)):r.halfWithin(g(e),j(n,t))},v=()=>{let e=(e,t)=>`M${t+.1} 1v${-f(t+1)}h.8V1z`,t=[1,...[1,2,3,4,5].map(e=>p*e/5)];return M`<div class="chart" aria-hidden="true">
      <div class="levels"><span>100%</span><span>50%</span><span>0%</span></div>
      <svg viewBox="0 0 ${p} 1" preserveAspectRatio="none">
        ${O`<path class="rules" d="M0 0H${p}M0 .5H${p}M0 1H${p}" />
        <path d=${Array.from({length:p},e).join(``)} />`}
      </svg>
      <div class="ticks">
        ${t.map(e=>M`<span .style=${`left:${100*(e-.5)/p}%`}>${e}</span>`)}
      </div>
    </div>`},y=t=>{c=t.target.valueAsNumber,e.announce(u()),e.changed()};return{styles:[q],opens:`odds`,options:()=>({...c>0&&{pity:String(c)},...V(i)}),render:()=>M`<div class="part">
        <label class="counter">
          <span>${r.counter}: <b>${j(n,c)}</b> / ${j(n,o)}</span>
          <input type="range" data-field="pity" max=${o} .value=${String(c)} @input=${y} />
        </label>
        ${v()}
        <table class="within">
          <tr>
            <th scope="row">${r.attempts}</th>
            ${h.map(e=>M`<th scope="col" class="number">${e}</th>`)}
          </tr>
          <tr>
            <th scope="row">${r.chance}</th>
            ${h.map(e=>M`<td class="number">${m(n,f(e))}</td>`)}
          </tr>
        </table>
        <p class="verdict">${u()}</p>
        <p class="hint">${r.unblocked(g(i.attemptsADay))}</p>
        ${H(e,t,[`draw`,`pity`])}
      </div>`,summary:()=>({title:r.titles.chance,lines:[`${r.counter}: ${c}. ${u()}`,r.unblocked(g(i.attemptsADay)),...U(n,t,[`draw`,`pity`])],table:{head:[r.attempts,r.chanceOfS],rows:h.map(e=>[e,m(n,f(e))])}})}}};async function $(e,t){return await c(),{facts:o(e===void 0?t.rules?s(t.rules):{}:y(e).game.rules),options:t,saved:e}}const t=e,n=async(e,t,n)=>{let r=await $(t,n),i;return{async view(t){return i=se[t]?.(e,r)},snapshot:()=>i?.snapshot?.(),destroy(){}}},r=async(e,t,n,r)=>function(e,t,n){let{facts:r,options:i}=n,a=I[t],o=i.figure??``,{text:s,assumptions:c,isChanged:A}=G(o,t,n),_=c.map(e=>L(e,t,n).name),T=document.createTextNode(s);(_.length>0?e.appendChild(function(e){let t=Object.assign(document.createElement(`button`),{type:`button`,title:e,ariaExpanded:`false`});t.style.cssText=`all:unset;outline:revert;cursor:help;text-decoration-line:underline;text-decoration-style:dotted;text-underline-offset:.2em`;let n=K(` (${e})`);return t.addEventListener(`click`,()=>{n.isConnected?n.remove():t.after(n),t.ariaExpanded=String(n.isConnected)}),t}(a.assumed(_.join(`; `)))):e).append(T);let f=A?` (${a.changedRule})`:``;A&&e.append(K(f));let k=o===`next`,p=()=>{T.data=G(o,t,n).text};return{options:{figure:o,...V(r)},fallback:(k?`xx${s.slice(2)}`:s)+f,destroy:k?z(p):()=>{}}}(e,t,await $(n,r));export{n as open,t as problems,r as showFigure};