<script setup lang="ts">
import 'gaps-solitaire/vue';
import { ref } from 'vue';

const move = ref('');
</script>

<template>
  <gaps-solitaire
    :deal="1"
    storage="none"
    :strings="{ undo: 'Back' }"
    @gaps-move="(event) => (move = event.detail.move)"
  />
  <output>{{ move }}</output>
  <!-- @vue-expect-error There is no such mode. -->
  <gaps-solitaire v-if="move === 'never'" mode="easy" />
</template>
