import{d as t,g as e,h as i}from"./chunk-SF4ZJ4G5.js";var h={},A=e(class extends i{constructor(){super(...arguments),this.ot=h}render(a,r){return r()}update(a,[r,o]){if(Array.isArray(r)){if(Array.isArray(this.ot)&&this.ot.length===r.length&&r.every((s,n)=>s===this.ot[n]))return t}else if(this.ot===r)return t;return this.ot=Array.isArray(r)?Array.from(r):r,this.render(r,o)}});export{A as a};
/*! Bundled license information:

lit-html/directives/guard.js:
  (**
   * @license
   * Copyright 2018 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
