import{$ as e,Z as c,et as n,lt as r,mt as i,rn as a,tt as o}from"./base-CQBFP6GT.js";import{tt as s}from"./hunt-BURRJPB9.js";import{t}from"./reading-texts-B3OPHVNS.js";const l=[`draw`,`pity`,`metric`,`schedule`];function u(e,c,n,r,o){let{host:s}=e;return a`<div role="radiogroup" aria-label=${t[s.lang].titles[c]}>
    ${Object.entries(n).map(([n,[t,l]])=>a`<label class="option">
      <input
        type="radio"
        name=${c}
        value=${n}
        .checked=${i(n===r)}
        @change=${()=>s.attempt(()=>e.editRules(e=>o(e,n)))}
      />
      <span><strong>${t}</strong><br /><span class="hint">${l}</span></span></label
    >`)}
  </div>`}const d=(i,o)=>a`<p>${t[i.host.lang].why[o]}</p>
    ${function(i,o){let{host:l,facts:d}=i,{rules:f}=d,p=t[l.lang];if(o===`metric`)return u(i,o,p.metrics,f.share.metric,(e,c)=>Object.assign(e.share,{metric:c}));if(o===`draw`){let e=[...s.map(e=>d.chances[e]),d.missChance],c=[...s,p.nothing.toLowerCase()],n=e.map((e,n)=>`${c[n]}\xA0${r(l.lang,e,2)}`);return a`${u(i,o,p.draws,f.draw,(e,c)=>Object.assign(e,{draw:c}))}
      <p class="hint">${p.perAttempt}: ${n.join(`, `)}.</p>`}if(o===`pity`){let n=e=>i.editRules(c=>Object.assign(c.pity,e)),r=[[`spawns`,p.countChoices[0]],[`attempts`,p.countChoices[1]]];return a`${e(l,{name:`pity.counts`,label:p.counts,value:f.pity.counts,choices:r,change:e=>n({counts:e})})}
    ${c(l,{name:`pity.forcesSpawn`,label:p.forcesSpawn,value:f.pity.forcesSpawn,change:e=>n({forcesSpawn:e})})}`}let m=e=>n(l,{choices:Array.from({length:e===`minute`?60:24},(e,c)=>[c,String(c)]),name:`schedule.${e}`,label:p[e],value:f.schedule[e],change:c=>i.editRules(n=>Object.assign(n.schedule,{[e]:c}))});return a`<div class="fields narrow">${m(`firstHour`)}${m(`lastHour`)}${m(`minute`)}</div>
    <p class="hint">${p.attempts(d.attemptsADay)}</p>`}(i,o)}`,f=e=>l.map(c=>a`<div class="stack rule-group">
        <h3>${t[e.host.lang].titles[c]} ${o(e.host,`assumed`)}</h3>
        ${d(e,c)}
      </div>`);export{f as n,d as t};