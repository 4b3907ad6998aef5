import{k as o}from"./chunk-SF4ZJ4G5.js";var g=t=>`&#${t.codePointAt(0)};`,l=t=>t.replace(/[\r\n]+/g," "),m=t=>t.replace(/[&<>"']/g,g),b=t=>l(t).replace(/[&<>"'[\]{}|~=!]|_(?=_)|:(?=\S)|^[*#:; -]|(?<=ISBN|RFC|PMID)\s/g,g),f=t=>t.replaceAll("[","［").replaceAll("]","］");function i(t,s,r){let n=e=>typeof e=="number"?o(s,e,6):r(e);return{head:t.head.map(r),rows:t.rows.map(e=>e.map(n))}}function d(t,s){let{head:r,rows:n}=i(t,s,b);return['{| class="wikitable"',`! ${r.join(" !! ")}`,...n.map(e=>`|-
| ${e.join(" || ")}`),"|}"].join(`
`)}function c({head:t,rows:s},r){let n=(e,a)=>r("tr",e.map(p=>r(a,p)).join(""));return r("table",`
${[n(t,"th"),...s.map(e=>n(e,"td"))].join(`
`)}
`)}var u=(t,s)=>c(i(t,s,m),(r,n)=>`<${r}>${n}</${r}>`),T=(t,s)=>c(i(t,s,f),(r,n)=>`[${r}]${n}[/${r}]`);function x(t,s){let r=n=>{if(typeof n=="number")return o(s,n,9,!1);let e=/^\s*[=+\-@]/.test(n)?`'${n}`:n;return/[",;\t\r\n]/.test(e)?`"${e.replaceAll('"','""')}"`:e};return[t.head,...t.rows].map(n=>n.map(r).join(s==="en"?",":";")).join(`\r
`)}export{m as a,b,f as c,d,u as e,T as f,x as g};
