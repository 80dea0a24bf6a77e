/** Keeps PM2 in `home`, and off the network: no version check at first use or later, and no monitoring agent. */
export const pm2Env = (home) => ({
  PM2_HOME: home,
  PM2_DISCRETE_MODE: 'true',
  PM2_DISABLE_VERSION_CHECK: 'true',
  PM2_NO_INTERACTION: 'true',
});
