import{a as f}from"./chunk-4M6NFIKW.js";import"./chunk-6FDFNOED.js";import"./chunk-DMAGOOAX.js";import"./chunk-CEL6O3KV.js";import"./chunk-FBGL5T5H.js";import"./chunk-5SDW7ORA.js";import"./chunk-2LRGAX4L.js";import"./chunk-6JHGEONJ.js";import"./chunk-XYXESVFD.js";import{a as d}from"./chunk-GHEBK5VW.js";import{a as h}from"./chunk-Z723LCOP.js";import{A as l,b as i,z as p}from"./chunk-Z6D6XF4F.js";var g=`.target{max-width:460px}
`;function V(o){let{host:m}=o,r=f(o),{editor:s}=r,c=(e,a)=>{let{width:n,height:t}=o.maps.atlas.info(a),{x:k,y}=s.target.death;s.retarget({rank:e,death:{map:a,x:Math.min(k,n-1),y:Math.min(y,t-1)}})},u=e=>{let{maps:a}=o.facts.rules.ranks[e],{map:n}=s.target.death;c(e,a.includes(n)?n:a[0]??n)};return{...r,styles:[...r.styles,g],render(){let{rank:e,death:a}=s.target,n=[...new Set([...o.facts.rules.ranks[e].maps,a.map])];return i`<div class="fields target">
${l(m,{name:"rank",label:"Rank",value:e,choices:d.map(t=>[t,t]),change:u})}
${p(m,{name:"map",label:h[m.lang].map,value:a.map,choices:n.map(t=>[t,t]),change:t=>c(e,t)})}
</div>
${r.render({banners:[o.outcome.announcement]})}`}}}export{V as createView};
