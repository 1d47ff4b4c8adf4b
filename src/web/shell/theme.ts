import { effect } from '@preact/signals';
import { settings } from '../storage/settings.js';

export function followTheme(): void {
  const systemIsDark = matchMedia('(prefers-color-scheme: dark)');
  const apply = (): void => {
    const { theme } = settings.value;
    const root = document.documentElement;
    root.dataset.theme = theme === 'system' ? (systemIsDark.matches ? 'dark' : 'light') : theme;
    const paper = getComputedStyle(root).backgroundColor;
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', paper);
  };
  effect(apply);
  systemIsDark.addEventListener('change', apply);
}
