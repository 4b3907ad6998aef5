import{n as e}from"./rolldown-runtime-EQWNFFUO.js";import{$ as t,Z as n,et as r,lt as i,mt as a,rn as o,tt as s}from"./base-EPTTAHUM.js";import{et as c}from"./hunt-NQ30PPRO.js";import{t as l}from"./reading-texts-IF9NPLI6.js";var u=e({reading:()=>p});const d=[`draw`,`pity`,`metric`,`schedule`];function f(e,t,n,r,i){let{host:s}=e;return o`<div role="radiogroup" aria-label=${l[s.lang].titles[t]}>
    ${Object.entries(n).map(([n,[c,l]])=>o`<label class="option">
      <input
        type="radio"
        name=${t}
        value=${n}
        .checked=${a(n===r)}
        @change=${()=>s.attempt(()=>e.editRules(e=>i(e,n)))}
      />
      <span><strong>${c}</strong><br /><span class="hint">${l}</span></span></label
    >`)}
  </div>`}const p=(e,a)=>o`<p>${l[e.host.lang].why[a]}</p>
    ${function(e,a){let{host:s,facts:u}=e,{rules:d}=u,p=l[s.lang];if(a===`metric`)return f(e,a,p.metrics,d.share.metric,(e,t)=>Object.assign(e.share,{metric:t}));if(a===`draw`){let t=[...c.map(e=>u.chances[e]),u.missChance],n=[...c,p.nothing.toLowerCase()],r=t.map((e,t)=>`${n[t]}\xA0${i(s.lang,e,2)}`);return o`${f(e,a,p.draws,d.draw,(e,t)=>Object.assign(e,{draw:t}))}
      <p class="hint">${p.perAttempt}: ${r.join(`, `)}.</p>`}if(a===`pity`){let r=t=>e.editRules(e=>Object.assign(e.pity,t)),i=[[`spawns`,p.countChoices[0]],[`attempts`,p.countChoices[1]]];return o`${t(s,{name:`pity.counts`,label:p.counts,value:d.pity.counts,choices:i,change:e=>r({counts:e})})}
    ${n(s,{name:`pity.forcesSpawn`,label:p.forcesSpawn,value:d.pity.forcesSpawn,change:e=>r({forcesSpawn:e})})}`}let m=t=>r(s,{choices:Array.from({length:t===`minute`?60:24},(e,t)=>[t,String(t)]),name:`schedule.${t}`,label:p[t],value:d.schedule[t],change:n=>e.editRules(e=>Object.assign(e.schedule,{[t]:n}))});return o`<div class="fields narrow">${m(`firstHour`)}${m(`lastHour`)}${m(`minute`)}</div>
    <p class="hint">${p.attempts(u.attemptsADay)}</p>`}(e,a)}`,m=e=>d.map(t=>o`<div class="stack rule-group">
        <h3>${l[e.host.lang].titles[t]} ${s(e.host,`assumed`)}</h3>
        ${p(e,t)}
      </div>`);export{u as n,m as t};