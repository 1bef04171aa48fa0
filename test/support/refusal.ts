import { GridrouteError } from 'gridroute';
import { expect } from 'vitest';

/** Expects a GridrouteError with this code and a matching message, and returns it. */
export function expectRefusal(action, code, message) {
  let thrown = null;
  try {
    action();
  } catch (error) {
    thrown = error;
  }
  expect(thrown).toBeInstanceOf(GridrouteError);
  expect(thrown.code).toBe(code);
  expect(thrown.message).toMatch(message);
  return thrown;
}
