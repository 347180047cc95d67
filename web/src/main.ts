import './shell/vant'
import './shell/theme.css'
import { VueQueryPlugin } from '@tanstack/vue-query'
import { createApp } from 'vue'
import { queryClient } from './cache/cache'
import AppShell from './shell/AppShell.vue'
import { router } from './shell/router'

createApp(AppShell).use(router).use(VueQueryPlugin, { queryClient }).mount('#app')
