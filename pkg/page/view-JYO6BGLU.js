import{a as f}from"./chunk-ZODOJFDO.js";import"./chunk-6FDFNOED.js";import"./chunk-M7WZMTNJ.js";import"./chunk-ENH55GLJ.js";import"./chunk-3YB5GZNR.js";import"./chunk-33ZY7HNX.js";import"./chunk-LGCRK2IB.js";import"./chunk-3W7DD6GZ.js";import"./chunk-HHGJ7ENF.js";import{a as d}from"./chunk-GHEBK5VW.js";import{a as h}from"./chunk-INBTGHNA.js";import{b as i,u as p,v as l}from"./chunk-SF4ZJ4G5.js";var g=`.target{max-width:460px}
`;function V(o){let{host:m}=o,r=f(o),{editor:s}=r,c=(e,a)=>{let{width:n,height:t}=o.maps.atlas.info(a),{x:k,y}=s.target.death;s.retarget({rank:e,death:{map:a,x:Math.min(k,n-1),y:Math.min(y,t-1)}})},u=e=>{let{maps:a}=o.facts.rules.ranks[e],{map:n}=s.target.death;c(e,a.includes(n)?n:a[0]??n)};return{...r,styles:[...r.styles,g],render(){let{rank:e,death:a}=s.target,n=[...new Set([...o.facts.rules.ranks[e].maps,a.map])];return i`<div class="fields target">
${l(m,{name:"rank",label:"Rank",value:e,choices:d.map(t=>[t,t]),change:u})}
${p(m,{name:"map",label:h[m.lang].map,value:a.map,choices:n.map(t=>[t,t]),change:t=>c(e,t)})}
</div>
${r.render({banners:[o.outcome.announcement]})}`}}}export{V as createView};
