// The GM's side of the seats: the links to hand out, the seats that are taken, and those that are asked for.
import { ask, component, notify, screen } from "./store.js";

/** @param {string} route @param {object} body */
const post = (route, body) => ask(route, {}, /** @type {never} */ (body)).catch((error) => notify(error.message));

/** @param {string} hero */
export const freeSeat = (hero) => post("seats/free", { hero });

export const Invite = component({
  data: () => ({ chosen: 0 }),
  methods: { freeSeat },
  computed: { links: () => /** @type {{links: object}} */ (/** @type {unknown} */ (screen.setup)).links },
  template: `
    <p v-if="!links.shared" class="warning"><Icon of="info" />{{ t("invite.loopback") }}</p>
    <label v-if="links.invitations.length > 1" class="setting">{{ t("invite.address") }}
      <select v-model="chosen"><option v-for="(each, index) in links.invitations" :value="index">{{ each.origin }}</option></select></label>
    <div v-for="shown in [links.invitations[chosen]]" class="invite"><img :src="shown.qr" :alt="t('invite.qr')">
      <div><p>{{ t("invite.scan") }}</p>
        <h2>{{ t("invite.players") }}</h2><a :href="shown.players" target="_blank">{{ shown.players }}</a>
        <a :href="shown.players + '/tv'" target="_blank">{{ t("invite.tv") }}</a></div></div>
    <h2 v-if="fight.seated.length">{{ t("invite.seats") }}</h2>
    <div class="buttons"><button v-for="name in fight.seated" @click="freeSeat(name)">{{ t("invite.free", { name }) }}</button></div>`,
});

export const SeatRequests = component({
  methods: { post },
  template: `
    <div class="seat-requests" role="status"><p v-for="hero in fight.seats_asked" :key="hero" class="panel">
      <span>{{ t("invite.asked", { name: hero }) }}</span>
      <button class="primary" @click="post('seats/answer', { hero, granted: true })">{{ t("invite.grant") }}</button>
      <button @click="post('seats/answer', { hero, granted: false })">{{ t("invite.refuse") }}</button></p></div>`,
});
