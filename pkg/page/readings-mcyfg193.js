import{n as e}from"./rolldown-runtime-eqwnffuo.js";import{P as t,Vt as n,_ as r,b as i,k as c,x as o,y as s}from"./games-djyccypu.js";import{a}from"./state-nsvb2bn1.js";import{p}from"./shape-g6zrmjz5.js";var u=e({reading:()=>l});const d=[`draw`,`pity`,`metric`,`schedule`];function f(e,r,i,c,o){let{host:s}=e;return n`<div role="radiogroup" aria-label=${p[s.lang].titles[r]}>
    ${Object.entries(i).map(([i,[a,p]])=>n`<label class="option">
      <input
        type="radio"
        name=${r}
        value=${i}
        .checked=${t(i===c)}
        @change=${()=>s.attempt(()=>e.editRules(e=>o(e,i)))}
      />
      <span><strong>${a}</strong><br /><span class="hint">${p}</span></span></label
    >`)}
  </div>`}const l=(e,t)=>n`<p>${p[e.host.lang].why[t]}</p>
    ${function(e,t){let{host:o,facts:u}=e,{rules:d}=u,l=p[o.lang];if(t===`metric`)return f(e,t,l.metrics,d.share.metric,(e,t)=>Object.assign(e.share,{metric:t}));if(t===`draw`){let r=[...a.map(e=>u.chances[e]),u.missChance],i=[...a,l.nothing.toLowerCase()],s=r.map((e,t)=>`${i[t]}\xA0${c(o.lang,e,2)}`);return n`${f(e,t,l.draws,d.draw,(e,t)=>Object.assign(e,{draw:t}))}
      <p class="hint">${l.perAttempt}: ${s.join(`, `)}.</p>`}if(t===`pity`){let t=t=>e.editRules(e=>Object.assign(e.pity,t)),i=[[`spawns`,l.countChoices[0]],[`attempts`,l.countChoices[1]]];return n`${s(o,{name:`pity.counts`,label:l.counts,value:d.pity.counts,choices:i,change:e=>t({counts:e})})}
    ${r(o,{name:`pity.forcesSpawn`,label:l.forcesSpawn,value:d.pity.forcesSpawn,change:e=>t({forcesSpawn:e})})}`}let m=t=>i(o,{choices:Array.from({length:t===`minute`?60:24},(e,t)=>[t,String(t)]),name:`schedule.${t}`,label:l[t],value:d.schedule[t],change:n=>e.editRules(e=>Object.assign(e.schedule,{[t]:n}))});return n`<div class="fields narrow">${m(`firstHour`)}${m(`lastHour`)}${m(`minute`)}</div>
    <p class="hint">${l.attempts(u.attemptsADay)}</p>`}(e,t)}`,m=e=>d.map(t=>n`<div class="stack rule-group">
        <h3>${p[e.host.lang].titles[t]} ${o(e.host,`assumed`)}</h3>
        ${l(e,t)}
      </div>`);export{u as n,m as t};