import{X as e,_t as t,a as n,mt as r,nn as y,pt as a,rn as o}from"./base-EPTTAHUM.js";import{N as s,W as c,f,m,nt as u,q as l}from"./hunt-NQ30PPRO.js";import{i}from"./transfer-J02ZFWOW.js";import{d,f as _,g,h,m as v,p}from"./board-I6TUZECN.js";const b=({map:e,x:t,y:n})=>({x:t,y:n,...e!==`-`&&{map:e}});function x({state:e,stage:t}){return e.members.map(({name:e,online:n,[t]:{x:r,y,map:a}})=>[e,`${r},${y}`,a,!n&&`offline`].filter(Boolean).join(` `)).join(`
`)}function S({ground:e,state:t,stage:n},r){if(!/\d[\s,/:xy=]+\d/i.test(r)){let n=r.split(/[,;\n]/).map(e=>e.trim());return d(e,t,n.filter(Boolean))}let y=v.filter(e=>t.members.every(({name:t})=>t.toLowerCase()!==e)),a=e=>y.some(t=>g(e).startsWith(` ${t} `)&&function(e,t){let[n,r]=l(e,`-`);return!r&&n?.name.toLowerCase()===t}(e,t)),o=r.split(/(?<=[;\n])/),c=o.findLast(a),f=l(o.filter(e=>e!==c).join(``),`-`),m=d(e,c?_(e,t,n,b(l(c,`-`)[0])):t,f.map(({name:e})=>e));for(let[t,r]of f.entries())m=p(e,m,n,t,b(r));let u=m.members.map((e,t)=>({...e,online:f[t]?.online!==!1}));return m={...m,members:u},n===`hunt`?s(e,m):m}const C={"pt-BR":{label:`Um membro por linha, na ordem do grupo`,hint:`Nome e célula, como “Ana 153,150”, ou o nome e a linha do /where. Acrescente “offline” ou um mapa se precisar. A linha “Nukenin 150,150” diz onde ele morre. Só os nomes também servem.`,cell:`Posição`,use:`Usar este grupo`,replace:(e,t)=>`Trocar ${e} por ${t}`,line:e=>`Membro ${e}`},en:{label:`One member a line, in the party's order`,hint:`A name and a cell, as in “Ana 153,150”, or a name and its /where line. Add “offline” or a map if need be. The line “Nukenin 150,150” says where it dies. Names alone will do too.`,cell:`Position`,use:`Use this party`,replace:(e,t)=>`Change ${e} to ${t}`,line:e=>`Member ${e}`}};function w({host:{lang:e},stage:t,facts:n},r){let[y,s]=[C[e],m[e]],l=u(r,t),{death:i}=r[t],d=c({...r[t],party:l,killer:r.killer,rules:n.changes}),_=l.members.map((t,n)=>{let r={member:t,share:d.shares[n],reason:d.reasons[n]};return o`<tr>
      <th scope="row"><bdi>${t.name}</bdi><small class="reason hint">${f(e,r)}</small></th>
      <td class="number">${t.x}, ${t.y}</td>
      <td class="number">${a(e,r.share.certificates)}</td>
    </tr>`});return o`<table class="pasted">
    <caption class="label">
      ${s.deathCell}: ${i.map} ${i.x}, ${i.y}
    </caption>
    <thead>
      <tr>
        <th scope="col">${s.member}</th>
        <th scope="col" class="number">${y.cell}</th>
        <th scope="col" class="number">${s.certificatesShort}</th>
      </tr>
    </thead>
    <tbody>
      ${_}
    </tbody>
  </table>`}function T({host:e},n){return e.explain(n).map((r,y)=>{let a=/members\[(\d+)]/.exec(t(n)?.[y]?.path??``)?.[1],s=a?`${C[e.lang].line(Number(a)+1)}: `:``;return o`<p class="note error">${s}${r}</p>`})}function E(t,a){let{session:s}=t,{host:c}=s,f=x(s),l=a?.trim().replace(/\s*;\s*(?=\p{L})/gu,`
`)??f,d=new n,_=()=>d.get([l,s.state],()=>{try{return{state:S(s,l.normalize())}}catch(e){return{error:e}}}),g=e=>{l=e,c.update()},v=()=>{let{state:e}=_();e&&(s.keep(e),t.select(0),c.dialog(void 0))},p=t=>{let n=[t[s.stage].death,...u(t,s.stage).members];return[...new Set(n.map(({map:e})=>e))].map(t=>{let n=h(s,t);return n?o`<p class="note row spread">
        ${m[c.lang].didYouMean(n)}
        ${e(c,{name:`use-map`,label:C[c.lang].replace(t,n),press:()=>g(l.replace(RegExp(`\\b${t}\\b`,`gi`),n))})}
      </p>`:y})};c.dialog({title:m[c.lang].paste,content(){let t=C[c.lang],{state:n,error:a}=_();return o`<label class="field">
          <span class="label">${t.label}</span>
          <textarea
            rows="6"
            autofocus
            autocapitalize="off"
            spellcheck="false"
            data-field="party-list"
            .value=${r(l)}
            @focus=${e=>l===f&&i(e)}
            @input=${e=>g(e.target.value)}
          ></textarea>
        </label>
        <p class="hint">${t.hint}</p>
        ${e(c,{name:`use-party`,label:t.use,kind:`primary`,disabled:!n,press:v})}
        <div class="stack" role="status">${n?p(n):T(s,a)}</div>
        ${n?w(s,n):y}`}})}export{E as open};