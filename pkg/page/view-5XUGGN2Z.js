import{a as f}from"./chunk-AY5FDM3X.js";import"./chunk-6FDFNOED.js";import"./chunk-7JWPISC7.js";import"./chunk-ULFAVTT6.js";import"./chunk-UI5EJYOU.js";import"./chunk-ETTKAP5X.js";import"./chunk-SS5KZ36I.js";import"./chunk-K2OMWUGO.js";import"./chunk-IAG4EZO2.js";import{a as d}from"./chunk-GHEBK5VW.js";import{a as h}from"./chunk-M3JPACTF.js";import{A as l,b as i,z as p}from"./chunk-JOJCLFMA.js";var g=`.target{max-width:460px}
`;function V(o){let{host:m}=o,r=f(o),{editor:s}=r,c=(e,a)=>{let{width:n,height:t}=o.maps.atlas.info(a),{x:k,y}=s.target.death;s.retarget({rank:e,death:{map:a,x:Math.min(k,n-1),y:Math.min(y,t-1)}})},u=e=>{let{maps:a}=o.facts.rules.ranks[e],{map:n}=s.target.death;c(e,a.includes(n)?n:a[0]??n)};return{...r,styles:[...r.styles,g],render(){let{rank:e,death:a}=s.target,n=[...new Set([...o.facts.rules.ranks[e].maps,a.map])];return i`<div class="fields target">
${l(m,{name:"rank",label:"Rank",value:e,choices:d.map(t=>[t,t]),change:u})}
${p(m,{name:"map",label:h[m.lang].map,value:a.map,choices:n.map(t=>[t,t]),change:t=>c(e,t)})}
</div>
${r.render({banners:[o.outcome.announcement]})}`}}}export{V as createView};
