import{r}from"./rolldown-runtime-eqwnffuo.js";import{Vt as t,lt as n}from"./games-djyccypu.js";const e={"pt-BR":{copied:`Copiado.`,copyByHand:`Selecione este texto e copie`,tooBig:(r,t)=>`${r} passa do limite de ${t} MB.`},en:{copied:`Copied.`,copyByHand:`Select this text and copy it`,tooBig:(r,t)=>`${r} is over the limit of ${t} MB.`}},i=r=>r.target.select();async function a(r,n){try{await navigator.clipboard.writeText(n),r.notify(e[r.lang].copied)}catch{let a=e[r.lang].copyByHand;r.dialog({title:a,content:()=>t`<textarea
          class="code"
          rows="8"
          readonly
          autofocus
          aria-label=${a}
          .value=${n}
          @focus=${i}
        ></textarea>`})}}function o(r,t,n){let e=URL.createObjectURL(new Blob([r],{type:n}));Object.assign(document.createElement(`a`),{href:e,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(e),3e4)}const s=[`UTF-16LE`,`UTF-16BE`,`UTF-8`];async function c(t,i=1){if(t.size>i*2**20)throw n(e,r=>r.tooBig(t.name,i));let a=new Uint8Array(await t.arrayBuffer()),{default:o}=await import(`./lib-1gs0oujv.js`).then(t=>r(t.default,1)),c=a.subarray(a.findIndex(r=>r>127)).subarray(0,16384),l=o.analyse(c).map(({name:r})=>r);return new TextDecoder(s.find(r=>l.includes(r))??`windows-1252`).decode(a).replaceAll(`\0`,``)}export{i,o as n,c as r,a as t};