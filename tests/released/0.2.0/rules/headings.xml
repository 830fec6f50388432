<sections>
  <section category="family-history">household</section>
</sections>
