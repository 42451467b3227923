# What a fusion gives to the weapon that holds it: rules, or a `critical` effect.
corrosive:
  left: &swift the table spends the swift action to switch it
  rules:
    - {rule: toggle, name: corrosive-fusion, label: Corrosive fusion, default: true}
    - {rule: alter-strike, traits: [split-acid], when: "toggle:corrosive-fusion"}
flaming:
  left: *swift
  rules:
    - {rule: toggle, name: flaming-fusion, label: Flaming fusion, default: true}
    - {rule: alter-strike, traits: [split-fire], when: "toggle:flaming-fusion"}
frost:
  left: *swift
  rules:
    - {rule: toggle, name: frost-fusion, label: Frost fusion, default: true}
    - {rule: alter-strike, traits: [split-cold], when: "toggle:frost-fusion"}
shock:
  left: *swift
  rules:
    - {rule: toggle, name: shock-fusion, label: Shock fusion, default: true}
    - {rule: alter-strike, traits: [split-electricity], when: "toggle:shock-fusion"}
thundering:
  left: *swift
  rules:
    - {rule: toggle, name: thundering-fusion, label: Thundering fusion, default: true}
    - {rule: alter-strike, traits: [split-sonic], when: "toggle:thundering-fusion"}
merciful:
  left: *swift
  rules:
    - {rule: toggle, name: merciful-fusion, label: Merciful fusion, default: true}
    - {rule: alter-strike, traits: [nonlethal], when: "toggle:merciful-fusion"}
seeking: {rules: [{rule: ignore, what: concealed}]}
bleeding: {critical: bleed <bleed>d6}
burning: {critical: burn <burn>d6}
deafening: {critical: deafen}
knockdown: {critical: knockdown}
wounding: {critical: wound}
