import { setupPrimary } from '@socket.io/cluster-adapter';

export default {
  deadline: '3s',
  // Passes broadcasts between the workers.
  primary: () => setupPrimary(),
};
