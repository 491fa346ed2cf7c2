export async function run(): Promise<Record<string, string>> {
  return {};
}
