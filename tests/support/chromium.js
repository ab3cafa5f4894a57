export const launchOptions = {
  executablePath: process.env.CIRCLEWORK_CHROMIUM,
  args: ['--disable-quic', '--disable-background-networking', '--disable-component-update'],
};
