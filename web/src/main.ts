import './shell/vant'
import './shell/theme.css'
import { createApp } from 'vue'
import AppShell from './shell/AppShell.vue'
import { router } from './shell/router'

createApp(AppShell).use(router).mount('#app')
