import{pt as e}from"./base-EPTTAHUM.js";const t=e=>`&#${e.codePointAt(0)};`,n=e=>e.replace(/[&<>"']/g,t),r=e=>e.replace(/[\r\n]+/g,` `).replace(/[&<>"'[\]{}|~=!]|_(?=_)|:(?=\S)|^[*#:; -]|(?<=ISBN|RFC|PMID)\s/g,t),i=e=>e.replaceAll(`[`,`［`).replaceAll(`]`,`］`);function a(t,n,r){let i=t=>typeof t==`number`?e(n,t,6):r(t);return{head:t.head.map(r),rows:t.rows.map(e=>e.map(i))}}function o(e,t){let{head:n,rows:i}=a(e,t,r);return[`{| class="wikitable"`,`! ${n.join(` !! `)}`,...i.map(e=>`|-
| ${e.join(` || `)}`),`|}`].join(`
`)}function s({head:e,rows:t},n){let r=(e,t)=>n(`tr`,e.map(e=>n(t,e)).join(``));return n(`table`,`
${[r(e,`th`),...t.map(e=>r(e,`td`))].join(`
`)}
`)}const c=(e,t)=>s(a(e,t,n),(e,t)=>`<${e}>${t}</${e}>`),l=(e,t)=>s(a(e,t,i),(e,t)=>`[${e}]${t}[/${e}]`);function u(t,n){let r=t=>{if(typeof t==`number`)return e(n,t,9,!1);let r=/^\s*[=+\-@]/.test(t)?`'${t}`:t;return/[",;\t\r\n]/.test(r)?`"${r.replaceAll(`"`,`""`)}"`:r};return[t.head,...t.rows].map(e=>e.map(r).join(n===`en`?`,`:`;`)).join(`\r
`)}export{u as a,l as i,n,c as o,r,o as s,i as t};